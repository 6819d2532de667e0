-- E-mail addresses. Until one is confirmed, it gets only the mail that asks for that.
CREATE TABLE mail_addresses (
    player_id        bigint PRIMARY KEY REFERENCES players,
    address          text NOT NULL,
    status           text NOT NULL DEFAULT 'new' CHECK (status IN ('new', 'asked', 'confirmed')),
    confirm_code     text NOT NULL UNIQUE,
    unsubscribe_code text NOT NULL UNIQUE,
    confirm_by       timestamptz NOT NULL
);
