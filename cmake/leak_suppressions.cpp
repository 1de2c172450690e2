// These keep other libraries' leaks out of LeakSanitizer's reports. They are in every program, since the build itself
// runs some.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
    // SDL never shuts D-Bus down, in case the program uses it too.
    return "leak:libdbus-1\n";
}

extern "C" [[gnu::visibility("default")]] const char* __lsan_default_options() {
    return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

#ifdef SOFTKEY_SANITIZE
// Libraries stay loaded. What Mesa's driver keeps in its globals would otherwise seem to leak once SDL unloads it.
extern "C" [[gnu::visibility("default")]] int dlclose(void* /*library*/) {
    return 0;
}
#endif
