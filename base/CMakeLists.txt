find_package(Threads REQUIRED)
softkey_module(base USES Threads::Threads PACKAGES fmt libarchive libsodium libzip libzstd zlib)
