softkey_module(oem USES softkey_gfx3d softkey_midp)
