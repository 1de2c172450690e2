find_package(Threads REQUIRED)
softkey_module(base USES Threads::Threads PACKAGES fmt libarchive libsodium libzip libzstd zlib)
if(WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(softkey_base PRIVATE Iconv::Iconv ole32 uuid winmm ws2_32)
    # This is std::codecvt<wchar_t, char>::do_in; see os/windows/path_conversion.cpp.
    set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    target_link_options(softkey_base INTERFACE LINKER:--wrap=${widening},--undefined=__wrap_${widening})
endif()
