softkey_module(vm USES softkey_base softkey_classlib)
