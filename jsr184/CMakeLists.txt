softkey_module(jsr184 USES softkey_gfx3d softkey_midp PACKAGES zlib)
