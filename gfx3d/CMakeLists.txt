find_package(Threads REQUIRED)
softkey_module(gfx3d USES softkey_vm Threads::Threads PACKAGES glm)
softkey_optional(OPENGL MODULE gfx3d PACKAGES epoxy PRESENT opengl ABSENT no_opengl.cpp)
