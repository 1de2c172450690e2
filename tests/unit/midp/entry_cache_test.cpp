#include "midp/suite/entry_cache.h"

#include <doctest/doctest.h>

#include "tests/unit/midp/suite_folder.h"

namespace softkey::midp {
namespace {

TEST_CASE("entries are kept from their second reading on, as far as there is room") {
    const std::string large(EntryCache::kMostBytes - 4, 'x');
    const SuiteFolder folder;
    const Bytes file = readFile(folder.jar("a.zip", {{"large", large}, {"five", "12345"}, {"four", "1234"}}), 1 << 20);
    const ZipArchive archive(file);
    EntryCache cache(archive);
    const auto heldAfterReading = [&](const std::string& name, const std::string& content) {
        const bool isRight = asText(cache.read(name).value_or(Bytes())) == content;
        CHECK(isRight);
        return cache.bytesHeld();
    };

    CHECK(heldAfterReading("large", large) == 0);
    CHECK(heldAfterReading("large", large) == large.size());
    for (int reading = 0; reading < 3; ++reading) CHECK(heldAfterReading("five", "12345") == large.size());
    CHECK(heldAfterReading("four", "1234") == large.size());
    for (int reading = 0; reading < 2; ++reading) CHECK(heldAfterReading("four", "1234") == EntryCache::kMostBytes);
    CHECK_FALSE(cache.read("absent").has_value());
}

}  // namespace
}  // namespace softkey::midp
