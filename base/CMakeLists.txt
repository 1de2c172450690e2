softkey_module(base PACKAGES fmt libarchive libsodium libzip zlib)
