#include <doctest/doctest.h>

#include "host/core/titles/languages.h"
#include "host/core/titles/title_names.h"
#include "host/core/titles/titles.h"
#include "tests/unit/midp/suite_folder.h"

namespace softkey::host {
namespace {

// Each title's members in order, with an apostrophe after a duplicate.
std::string grouped(std::vector<Build> builds, const std::string& language = "en") {
    std::vector<const Build*> list;
    for (Build& build : builds) {
        if (build.sha256.empty()) build.sha256 = std::to_string(list.size());
        list.push_back(&build);
    }
    std::string text;
    for (const Title& title : groupTitles(list, language)) {
        for (const Title::Member& member : title.members)
            text += std::to_string(member.index) + (member.isDuplicate() ? "'" : "");
        text += ' ';
    }
    return text;
}

TEST_CASE("signatures are dropped from names, and nothing else is") {
    for (const char* name : {"Moto Race (www.example.net)", "Moto Race by Someone", "Moto Race [crew]", "Moto Race <x>",
                             "Moto Race MIDlet Suite", "Moto Race 240x320", "Moto Race - example.ru"})
        CHECK(withoutSignatures(name) == "Moto Race");
    for (const char* name : {"Death by a Thousand Cuts", "Chess (Deluxe)", "[Untitled]", "Dr. Moto 2.0", "4x4"})
        CHECK(withoutSignatures(name) == name);
    CHECK(plainVendor("Acme Inc./someone") == "Acme Inc.");
    for (const char* vendor : {"Vendor", "Midlet Suite Vendor", "example.ua", "www.example.com/me", ""})
        CHECK(plainVendor(vendor).empty());
    CHECK(nameKey("Гонки™: Rally 3") == "гонкиrally3");
}

TEST_CASE("builds are of one title by name and vendor, or by class where the vendor is lost") {
    CHECK(grouped({{.name = "Rally 3", .mainClass = "R"},
                   {.name = "Snake", .vendor = "Ann", .mainClass = "Snake"},
                   {.name = "RALLY3", .vendor = "Acme SA", .mainClass = "R"},
                   {.name = "Snake", .vendor = "Bob", .mainClass = "Snake"},
                   {.name = "Rally 3", .vendor = "Acme", .mainClass = "a"},
                   {.name = "Rally 3", .mainClass = "Other"},
                   {.name = "Rally 4", .vendor = "Acme", .mainClass = "R"}}) == "024 1 3 5 6 ");
}

TEST_CASE("a duplicate follows its original, whatever its JAD calls it") {
    CHECK(grouped({{.sha256 = "a", .name = "Rally", .vendor = "Acme", .screen = {128, 160}},
                   {.sha256 = "b", .name = "Rally", .vendor = "Acme"},
                   {.sha256 = "a", .name = "Renamed", .vendor = "Acme"},
                   {.sha256 = "b", .name = "Rally", .vendor = "Acme"}}) == "13'02' ");
}

TEST_CASE("the best build is in the player's language, whole, for keys, large and new") {
    const std::vector<Build> builds{{.version = "1.9", .screen = {240, 320}},
                                    {.version = "1.10", .screen = {240, 320}},
                                    {.screen = {176, 220}},
                                    {.screen = {360, 640}},
                                    {.screen = {352, 416}, .lacksApi = true},
                                    {.screen = {352, 416}, .languages = {"ru"}}};
    CHECK(grouped(builds) == "102345 ");
    CHECK(grouped(builds, "ru") == "510234 ");
}

TEST_CASE("a build's screen, maker and languages come from its files") {
    const midp::SuiteFolder folder;
    const auto summary = [&folder](const std::string& file, const std::string& name, const midp::JarEntries& more) {
        const std::string manifest = "MIDlet-Name: " + name + "\nMIDlet-1: Game,,a.Main\n";
        return buildSummary(describeBuild(*openGame(folder.game(file, manifest, more))));
    };
    CHECK(summary("plain.jar", "Rally", {{"de", "x"}, {"it", "x"}}) == "240x320");
    CHECK(summary("Rally_K750_PL.jar", "Rally", {}) == "176x220 · Sony Ericsson · Polish");
    CHECK(summary("Do_It_N70_site.ru.jar", "Do It", {{"t_en", "x"}, {"t_fr", "x"}}) ==
          "176x208 · Nokia · English, French");
    CHECK(summary("a.jar", "赛车", {{"t_en", "x"}, {"t_fr", "x"}}) == "240x320 · Chinese");
    CHECK(summary("b.jar", "Rally", {{"EN", "x"}, {"DE", "x"}, {"lang/es/a.txt", "x"}}) == "240x320 · 3 languages");
}

}  // namespace
}  // namespace softkey::host
