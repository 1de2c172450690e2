// Imports what other emulators wrote when they ran src/rmstest/Traveller.java.

#include "base/text.h"
#include "base/zip_archive.h"
#include "midp/saves/saves_file.h"
#include "tests/api/rms/saving_game.h"

namespace softkey::contract {
namespace {

using Shown = std::map<std::string, std::string>;

// What Traveller wrote, by MIDP's rules.
const Shown kAsWritten{{"slot", " changed second third (40000 of 40000 right)"},
                       {"gaps", " n1 (deleted) n3 (deleted)"},
                       {"blank", " (empty) after"},
                       {"unused", ""},
                       {"shared", " ours"},
                       {"slot.1", " odd0"},
                       {"/a:b?", " odd1"},
                       {"存档 é", " odd2"},
                       {"is it?", " odd3"},
                       {R"(say "hi", \n)", " odd4"}};

constexpr char kKemulatorGame[] = "rms/U29mdGtleV9TYXZlIHRlc3Rz";
constexpr char kKemulatorGaps[] = "rms/U29mdGtleV9TYXZlIHRlc3Rz/Z2Fwcw==";
constexpr char kDescribedGaps[] = "rms/Saver/ed5da7a004z2fwcw__";

struct TravellingGame : SavingGame {
    static std::string fixture(const std::string& name) { return FIXTURE_FOLDER "/other-emulators/" + name + ".zip"; }

    // Replaces the folder "theirs", unless it unpacks into another.
    void unpack(const std::string& name, const std::string& folder = "theirs") const {
        std::filesystem::remove_all(path(folder));
        const Bytes zip = readFile(fixture(name), 1 << 20);
        const ZipArchive archive(zip);
        for (const auto& [file, entry] : archive.entries()) {
            const std::filesystem::path target = std::filesystem::path(folder) / file;
            std::filesystem::create_directories(path(target.parent_path()));
            write(target, std::string(asText(archive.read(file).value())));
        }
    }
    void rename(const std::string& from, const std::string& to) const { std::filesystem::rename(path(from), path(to)); }
    int import(const std::string& source, const std::string& options = "") {
        return saves("import", "'" + source + "' " + options);
    }
    void refuses(const std::string& source, const std::string& cause) {
        CHECK(import(source) == 2);
        CHECK_MESSAGE(holds(err, cause), err);
    }
    Shown shown() {
        const std::string printed = take("show --midlet 4");
        Shown stores;
        for (const std::string_view line : splitLines(printed)) {
            if (const size_t arrow = line.find(" ->"); arrow != std::string::npos)
                stores.emplace(line.substr(0, arrow), line.substr(arrow + 3));
        }
        return stores;
    }
    midp::StoreHeader header(std::u16string_view store) const {
        return midp::readSavesFile(file()).data.stores.find(store)->header;
    }
};

TEST_CASE_FIXTURE(TravellingGame, "each generation of another emulator's saves gives the game what it wrote") {
    // Where the files themselves differ from MIDP's rules. A hyphen is a store that the emulator refused to make.
    const std::map<std::string, Shown> generations{
        {"kemulator-2.21", {}},
        {"kemulator-2023", {}},
        {"freej2me-2022", {{"blank", " (deleted) after"}}},
        {"freej2me-plus-2024-12", {{"gaps", " n1 n3 (deleted) (deleted)"}}},
        {"freej2me-plus-2025-05", {}},
        {"freej2me-plus-2025-10", {{"is it?", "-"}}},
        {"j2me-loader-1.3", {{"gaps", " n1 (deleted) n3"}}},
        {"j2me-loader-1.8", {{"slot.1", " (deleted) odd0"}}},
    };
    for (const auto& generation : generations) {
        CAPTURE(generation.first);
        Shown expected = generation.second;
        expected.insert(kAsWritten.begin(), kAsWritten.end());
        std::erase_if(expected, [](const auto& store) { return store.second == "-"; });
        unpack(generation.first);
        REQUIRE_MESSAGE(import("theirs") == 0, err);
        CHECK(shown() == expected);
        const midp::SaveData fromFolder = midp::readSavesFile(file()).data;
        REQUIRE(saves("erase") == 0);
        REQUIRE(import(fixture(generation.first)) == 0);
        CHECK(midp::readSavesFile(file()).data == fromFolder);
    }
}

TEST_CASE_FIXTURE(TravellingGame, "a store's version, date and sharing come with it") {
    REQUIRE(import(fixture("freej2me-plus-2025-10")) == 0);
    CHECK(out == "Imported 9 record stores from FreeJ2ME; softkey saves restore undoes that\n");
    CHECK(header(u"gaps") == midp::StoreHeader{5, 7, 1798530186572, midp::StoreAccess::Private});
    CHECK(header(u"shared").access == midp::StoreAccess::Writable);
    REQUIRE(import(fixture("kemulator-2.21")) == 0);
    CHECK(header(u"gaps").version == 6);
    CHECK(header(u"gaps").access == midp::StoreAccess::Private);
    CHECK(header(u"shared").access == midp::StoreAccess::Writable);
    REQUIRE(import(fixture("j2me-loader-1.8")) == 0);
    CHECK(header(u"gaps") == midp::StoreHeader{5, 6, 0x01A2C0C18947, midp::StoreAccess::Private});
    CHECK(holds(err, R"(Took "ab" for the store that the game calls "/a:b?")"));
}

TEST_CASE_FIXTURE(TravellingGame, "a folder replaces the stores, a file only its own, and the game's files stay") {
    const std::map<std::string, std::string> partsOfGaps{
        {"kemulator-2.21", kKemulatorGaps},
        {"kemulator-2023", "rms/SonyEricssonK800_240x320/.gaps/gaps_3.rms"},
        {"freej2me-plus-2025-05", "rms/Saver/gaps"},
        {"freej2me-plus-2025-10", std::string(kDescribedGaps) + ".rms"},
        {"j2me-loader-1.8", "data/Save tests/gaps.1.rsr"},
    };
    take("set,file");
    Shown expected = shown();
    expected["gaps"] = kAsWritten.at("gaps");
    for (const auto& part : partsOfGaps) {
        CAPTURE(part.first);
        unpack(part.first);
        REQUIRE_MESSAGE(import("theirs/" + part.second) == 0, err);
        CHECK(shown() == expected);
        REQUIRE(saves("restore") == 0);
        CHECK_FALSE(shown().contains("gaps"));
    }
    REQUIRE(import("theirs") == 0);
    CHECK(take("read") == holding(0, 0, 1, 0));
}

TEST_CASE_FIXTURE(TravellingGame, "the game's saves are picked out of many, and where that is unclear the user picks") {
    unpack("kemulator-2.21");
    // This is "Acme_Other", and its stores have the same names.
    copyFolder(std::string("theirs/") + kKemulatorGame, "theirs/rms/QWNtZV9PdGhlcg==");
    write("theirs/rms/QWNtZV9PdGhlcg==/Z2Fwcw==/idx", "cut");
    unpack("j2me-loader-1.3", "theirs/phone");
    rename("theirs/phone/data/Save tests", "theirs/phone/data/Chess");
    write("theirs/readme.txt", "My saves\n");
    REQUIRE_MESSAGE(import("theirs") == 0, err);
    CHECK(shown() == kAsWritten);

    refuses("theirs/rms/QWNtZV9PdGhlcg==", "holds no saves under this game's name");
    CHECK(holds(out, "1  Acme_Other"));
    copyFolder("theirs/phone/data/Chess", "theirs/phone/data/Draughts");
    refuses("theirs/phone", "holds no saves under this game's name");
    REQUIRE(import("theirs/phone/data/Chess") == 0);
    CHECK(holds(err, "not under this game's name"));

    rename("theirs/phone/data/Draughts", "theirs/phone/data/Save tests_1");
    refuses("theirs", "holds several saves that may be this game's; to take one of those listed, add --choose N");
    CHECK(holds(out, "1  phone/data/Save tests_1 (J2ME Loader)"));
    CHECK(holds(out, "2  Softkey_Save tests, in rms/"));
    CHECK(import("theirs", "--choose 5") == 2);
    REQUIRE(import("theirs", "--choose 2") == 0);
    CHECK(shown() == kAsWritten);
}

TEST_CASE_FIXTURE(TravellingGame, "a folder that FreeJ2ME-Plus has half converted gives both kinds of store") {
    unpack("freej2me-plus-2025-10");
    unpack("freej2me-plus-2024-12", "older");
    rename("older/rms/Saver/is it", "theirs/rms/Saver/is it");
    rename("older/rms/Saver/gaps", "theirs/rms/Saver/gaps");
    write("theirs/rms/Saver/desktop.ini", "[.ShellClassInfo]\r\n");
    write("theirs/rms/Saver/.DS_Store", std::string("\0\0\0\1Bud1", 8));
    write(std::string("theirs/") + kDescribedGaps + ".2", "left behind");
    const std::string description = std::string("theirs/") + kDescribedGaps + ".rms";
    std::string tidied = read(description);
    write(description, tidied.replace(tidied.find("[1, 3]"), 6, "[\r\n    1,\r\n    3\r\n  ]"));
    REQUIRE_MESSAGE(import("theirs/rms/Saver/") == 0, err);
    CHECK(shown() == kAsWritten);
}

TEST_CASE_FIXTURE(TravellingGame, "damaged saves of another emulator are refused by their cause, and change nothing") {
    struct Damage {
        std::string generation;
        std::string file;
        // The file is removed if this is negative.
        int keptBytes;
        std::string cause;
    };
    const std::string kemulator = kKemulatorGaps;
    const std::string described = kDescribedGaps;
    const std::vector<Damage> damages{
        {"kemulator-2.21", kemulator + "/idx", 10,
         "idx: cannot be read as a record store of KEmulator: it is truncated"},
        {"kemulator-2.21", kemulator + "/3.rms", -1, "record 3 should lie beside it, and is missing"},
        {"freej2me-2022", "rms/Saver/slot", 30000, "slot: cannot be read as a record store of FreeJ2ME"},
        {"freej2me-plus-2025-10", described + ".rms", 200, "it lacks the field ids"},
        {"freej2me-plus-2025-10", described + ".1", -1, "record 1 should lie beside it"},
        {"j2me-loader-1.8", "data/Save tests/slot.4.rsr", 30000, "slot.4.rsr is damaged or cut short"},
        {"j2me-loader-1.8", "data/Save tests/slot.rsh", 12, "slot.rsh: cannot be read"},
    };
    take("set");
    for (const Damage& damage : damages) {
        unpack(damage.generation);
        const std::string name = "theirs/" + damage.file;
        if (damage.keptBytes < 0) {
            std::filesystem::remove(path(name));
        } else {
            std::filesystem::resize_file(path(name), damage.keptBytes);
        }
        refuses("theirs", damage.cause);
    }
    unpack("kemulator-2.21");
    std::filesystem::resize_file(path("theirs/" + kemulator + "/1.rms"), midp::kSuiteQuota - 1000);
    refuses("theirs", "holds more than a game can save");
    write("cut.zip", std::string(asText(readFile(fixture("kemulator-2.21"), 1 << 20))).substr(0, 2000));
    refuses("cut.zip", "cut short");
    refuses("probe.jar", "holds no record stores");
    CHECK(take("read") == holding(1, 0, 0, 0));
}

}  // namespace
}  // namespace softkey::contract
