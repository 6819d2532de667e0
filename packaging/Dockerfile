FROM debian:12-slim AS build
WORKDIR /source
COPY scripts/install-packages.sh scripts/
RUN scripts/install-packages.sh build
COPY . .
RUN make -j"$(nproc)" && strip build/bastide

FROM debian:12-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates curl libcurl4 libidn2-0 libjansson4 libmicrohttpd12 libpq5 libsodium23 zlib1g \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin bastide
COPY --from=build /source/build/bastide /usr/local/bin/
COPY LICENSE /usr/local/share/doc/bastide/
USER 10001
ENV BASTIDE_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["bastide"]
CMD ["serve"]
