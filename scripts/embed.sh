#!/bin/sh
# Prints the C source of the table in api/embedded.h, for the files named.
# A file that the build made is known by its path inside build/.
set -eu

echo '#include "api/embedded.h"'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const struct embedded_file embedded_files[] = {'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "{\"${file#build/}\", (const char *)file_$number, sizeof file_$number - 1},"
done
echo '{0}};'
