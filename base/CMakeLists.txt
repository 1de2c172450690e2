softkey_module(base PACKAGES fmt libsodium libzip)
