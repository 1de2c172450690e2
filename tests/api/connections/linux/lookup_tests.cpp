#include <curl/curl.h>
#include <dlfcn.h>
#include <netdb.h>

#include <atomic>

#include "tests/api/connections/test_phone.h"

namespace softkey::testing {
namespace {

enum class Lookup { NotStarted, Held, Released, Ended };
std::atomic<Lookup> heldLookup = Lookup::NotStarted;

// Gives up at last, so that a phone which waits for the lookup fails the test and does not hang it.
int holdLookup() {
    heldLookup = Lookup::Held;
    for (int waited = 0; waited < 20'000 && heldLookup == Lookup::Held; ++waited) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    heldLookup = Lookup::Ended;
    return EAI_NONAME;
}

struct LookupPhone : TestPhone {
    LookupPhone() : TestPhone({.allowNetwork = true}) { heldLookup = Lookup::NotStarted; }

    std::optional<std::string> property(std::string_view name) override {
        return name == "lookup-started" && heldLookup != Lookup::NotStarted ? "yes" : TestPhone::property(name);
    }
};

}  // namespace

TEST_CASE_FIXTURE(LookupPhone, "closing a connection does not wait for its name lookup") {
    SUBCASE("of a datagram") {
        properties["url"] = "datagram://held.invalid:9";
    }
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    SUBCASE("of a request") {
        properties["url"] = "http://held.invalid/";
    }
#endif
    run("Lookups", "closed");
    Lookup expected = Lookup::Held;
    CHECK(heldLookup.compare_exchange_strong(expected, Lookup::Released));
    while (heldLookup != Lookup::Ended) std::this_thread::yield();
}

}  // namespace softkey::testing

// Stands in for the C library's, so that the name never leaves the process. libcurl must see it too.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" [[gnu::visibility("default")]] int getaddrinfo(const char* name, const char* service, const addrinfo* hints,
                                                          addrinfo** found) {
    if (name && std::string_view(name) == "held.invalid") return softkey::testing::holdLookup();
    return reinterpret_cast<decltype(&getaddrinfo)>(dlsym(RTLD_NEXT, "getaddrinfo"))(name, service, hints, found);
}
