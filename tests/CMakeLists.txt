if(WIN32)
    # The others start shells, X servers or Linux's own services. scripts/check-windows runs these under wine, and with
    # them every test that needs no program but softkey.
    foreach(folder unit api/clock api/connections api/media samples/replay vm/runner windows)
        add_subdirectory(${folder})
    endforeach()
else()
    softkey_add_subdirectories()
endif()
