softkey_module(vm USES softkey_classlib PACKAGES fmt libzip)
