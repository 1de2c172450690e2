#pragma once

// This brings in the C library's name.
#include <cstdint>

// Compiles a function, with all that it calls, a second time for processors that have AVX2. The results are the same.
// The choice is made by the dynamic loader, too early for the sanitizers.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(SOFTKEY_SANITIZE)
#define SOFTKEY_HOT_LOOP [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define SOFTKEY_HOT_LOOP [[gnu::flatten]]
#endif
