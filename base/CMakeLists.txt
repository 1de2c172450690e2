softkey_module(base PACKAGES fmt libzip)
