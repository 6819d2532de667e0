#include "api/notices/push/crypto.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <string.h>

enum { SECRET_SIZE = 32, CONTENT_KEY_SIZE = 16, NONCE_SIZE = 12, TAG_SIZE = 16 };
enum { UNCOMPRESSED_POINT = 4, LAST_RECORD = 2, MAX_DER_SIGNATURE_SIZE = 72 };

struct content_keys {
    uint8_t key[CONTENT_KEY_SIZE], nonce[NONCE_SIZE];
};

/* `private_key` may be NULL. OpenSSL refuses a point that is not on the curve. */
static EVP_PKEY *import_key(const uint8_t *private_key, const uint8_t *public_key)
{
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    BIGNUM *number = private_key ? BN_bin2bn(private_key, P256_PRIVATE_SIZE, NULL) : NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    bool built = builder &&
                 OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0) &&
                 OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, public_key,
                                                  P256_PUBLIC_SIZE) &&
                 (!number || OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, number));
    OSSL_PARAM *parameters = built ? OSSL_PARAM_BLD_to_param(builder) : NULL;
    EVP_PKEY *key = NULL;

    if (parameters && context && EVP_PKEY_fromdata_init(context) == 1)
        EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, parameters);
    OSSL_PARAM_free(parameters);
    EVP_PKEY_CTX_free(context);
    BN_clear_free(number);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

bool p256_generate(struct p256_key *pair)
{
    EVP_PKEY *key = EVP_EC_gen("P-256");
    BIGNUM *number = NULL;
    bool made = key && EVP_PKEY_get_bn_param(key, OSSL_PKEY_PARAM_PRIV_KEY, &number) &&
                BN_bn2binpad(number, pair->private_key, P256_PRIVATE_SIZE) > 0 &&
                EVP_PKEY_get_octet_string_param(key, OSSL_PKEY_PARAM_PUB_KEY, pair->public_key,
                                                P256_PUBLIC_SIZE, NULL);

    BN_clear_free(number);
    EVP_PKEY_free(key);
    return made;
}

bool p256_is_public_key(const uint8_t public_key[P256_PUBLIC_SIZE])
{
    EVP_PKEY *key = public_key[0] == UNCOMPRESSED_POINT ? import_key(NULL, public_key) : NULL;
    bool is_valid = key != NULL;

    EVP_PKEY_free(key);
    return is_valid;
}

bool p256_sign(const struct p256_key *pair, const char *text,
               uint8_t signature[P256_SIGNATURE_SIZE])
{
    enum { HALF = P256_SIGNATURE_SIZE / 2 };
    EVP_PKEY *key = import_key(pair->private_key, pair->public_key);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    uint8_t der[MAX_DER_SIGNATURE_SIZE];
    size_t length = sizeof der;
    ECDSA_SIG *numbers = NULL;

    if (key && context && EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, key) == 1 &&
        EVP_DigestSign(context, der, &length, (const uint8_t *)text, strlen(text)) == 1)
        numbers = d2i_ECDSA_SIG(NULL, &(const uint8_t *){der}, (long)length);

    bool is_signed = numbers && BN_bn2binpad(ECDSA_SIG_get0_r(numbers), signature, HALF) > 0 &&
                     BN_bn2binpad(ECDSA_SIG_get0_s(numbers), signature + HALF, HALF) > 0;

    ECDSA_SIG_free(numbers);
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(key);
    return is_signed;
}

static bool agree_on_secret(const struct p256_key *own, const uint8_t *peer_public_key,
                            uint8_t secret[SECRET_SIZE])
{
    EVP_PKEY *key = import_key(own->private_key, own->public_key);
    EVP_PKEY *peer = import_key(NULL, peer_public_key);
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new(key, NULL) : NULL;
    bool agreed = context && peer && EVP_PKEY_derive_init(context) == 1 &&
                  EVP_PKEY_derive_set_peer(context, peer) == 1 &&
                  EVP_PKEY_derive(context, secret, &(size_t){SECRET_SIZE}) == 1;

    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(peer);
    EVP_PKEY_free(key);
    return agreed;
}

/* HKDF with SHA-256. Every salt in RFC 8291 has the same size. */
static bool derive(const uint8_t salt[PUSH_SALT_SIZE], const uint8_t secret[SECRET_SIZE],
                   struct db_slice info, uint8_t *out, size_t size)
{
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL);
    bool derived = context && EVP_PKEY_derive_init(context) == 1 &&
                   EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) == 1 &&
                   EVP_PKEY_CTX_set1_hkdf_salt(context, salt, PUSH_SALT_SIZE) == 1 &&
                   EVP_PKEY_CTX_set1_hkdf_key(context, secret, SECRET_SIZE) == 1 &&
                   EVP_PKEY_CTX_add1_hkdf_info(context, info.bytes, (int)info.length) == 1 &&
                   EVP_PKEY_derive(context, out, &size) == 1;

    EVP_PKEY_CTX_free(context);
    return derived;
}

/* RFC 8291, section 3.4. Each label counts with the NUL that ends it. */
static bool derive_content_keys(const struct push_recipient *recipient,
                                const struct p256_key *sender, const uint8_t *salt,
                                struct content_keys *keys)
{
    static const char label[] = "WebPush: info", key_label[] = "Content-Encoding: aes128gcm",
                      nonce_label[] = "Content-Encoding: nonce";
    uint8_t info[sizeof label + P256_PUBLIC_SIZE + P256_PUBLIC_SIZE];
    uint8_t shared[SECRET_SIZE], secret[SECRET_SIZE];

    memcpy(info, label, sizeof label);
    memcpy(info + sizeof label, recipient->public_key, P256_PUBLIC_SIZE);
    memcpy(info + sizeof label + P256_PUBLIC_SIZE, sender->public_key, P256_PUBLIC_SIZE);
    return agree_on_secret(sender, recipient->public_key, shared) &&
           derive(recipient->auth_secret, shared, (struct db_slice){info, sizeof info}, secret,
                  SECRET_SIZE) &&
           derive(salt, secret, (struct db_slice){key_label, sizeof key_label}, keys->key,
                  CONTENT_KEY_SIZE) &&
           derive(salt, secret, (struct db_slice){nonce_label, sizeof nonce_label}, keys->nonce,
                  NONCE_SIZE);
}

/* Encrypts a record where it lies, and writes the tag after it. */
static bool encrypt_record(const struct content_keys *keys, uint8_t *record, size_t length)
{
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    int written;
    bool encrypted =
        context && EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), NULL, keys->key, keys->nonce) &&
        EVP_EncryptUpdate(context, record, &written, record, (int)length) &&
        EVP_EncryptFinal_ex(context, record + length, &written) &&
        EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, TAG_SIZE, record + length) == 1;

    EVP_CIPHER_CTX_free(context);
    return encrypted;
}

struct db_slice push_encrypt(struct arena *arena, const struct push_recipient *recipient,
                             const struct p256_key *sender, const uint8_t salt[PUSH_SALT_SIZE],
                             const char *text)
{
    /* The header of RFC 8188 is the salt, a record size of 4,096, and the sender's key with its
     * size. */
    static const uint8_t sizes[] = {0, 0, 0x10, 0, P256_PUBLIC_SIZE};
    size_t length = strlen(text);
    size_t size = PUSH_SALT_SIZE + sizeof sizes + P256_PUBLIC_SIZE + length + 1 + TAG_SIZE;
    struct content_keys keys;

    if (length > MAX_PUSH_PLAINTEXT || !derive_content_keys(recipient, sender, salt, &keys))
        return (struct db_slice){0};

    uint8_t *body = arena_alloc(arena, size);
    uint8_t *record = mempcpy(body, salt, PUSH_SALT_SIZE);

    record = mempcpy(record, sizes, sizeof sizes);
    record = mempcpy(record, sender->public_key, P256_PUBLIC_SIZE);
    *(uint8_t *)mempcpy(record, text, length) = LAST_RECORD;
    return encrypt_record(&keys, record, length + 1) ? (struct db_slice){body, size}
                                                     : (struct db_slice){0};
}
