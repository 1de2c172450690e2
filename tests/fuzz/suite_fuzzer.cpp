// Opens the input as a JAD beside a real JAR, or as a JAR or a ZIP of games, and then describes it and takes its
// files out. It is also searched as one of a game's own packs.

#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "host/core/settings/game.h"
#include "host/core/titles/build.h"
#include "host/extract/asset_collector.h"
#include "host/extract/embedded_files.h"
#include "host/run/info.h"
#include "midp/saves/foreign/game_clues.h"
#include "midp/suite/class_folder.h"
#include "tests/fuzz/fuzz_target.h"

#include <filesystem>

namespace softkey::fuzz {

namespace {

void extractFiles(const midp::Jar& jar) {
    const ScratchFolder scratch;
    host::AssetFolder folder(scratch.path() + "/out");
    host::AssetCollector(folder).takeFiles(jar);
    for (const auto& entry : std::filesystem::directory_iterator(scratch.path())) {
        if (entry.path().filename() != "out") throw std::logic_error("a file has left the folder");
    }
}

// One of the files must be a class.
Bytes zipOf(const std::map<std::string, std::string>& files) {
    const ScratchFolder scratch;
    for (const auto& [name, content] : files) writeFile(scratch.path() + "/" + name, content);
    return midp::packClassFolder(scratch.path()).value();
}

}  // namespace

void tryInput(ByteView input) {
    host::findEmbeddedFiles(input);
    static const std::string kJar = writeScratchFile("gems.jar", readInput("samples/gems.jar"));
    try {
        const auto game = host::openGame(writeScratchFile("input.jad", input));
        host::describeGame(*game);
        host::describeGameAsJson(*game);
        host::describeBuild(*game);
        midp::cluesOf(game->suite, midp::savesKeyOf(game->suite));
        extractFiles(*game->suite.jar);
        game->suite.readIcon();
    } catch (const midp::SuiteError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    using namespace std::string_literals;
    const Bytes jad = readInput("samples/gems.jad");
    Bytes utf16{0xFF, 0xFE};
    for (const uint8_t byte : jad) utf16.insert(utf16.end(), {byte, 0});
    const Bytes jar = readInput("samples/gems.jar");
    const Bytes noDirectory(jar.begin(), jar.begin() + static_cast<ptrdiff_t>(asText(jar).find("PK\1\2")));

    std::string pack(asText(readInput(SOFTKEY_SOURCE_DIR "/tests/fixtures/pictures/indexed-interlaced.png")));
    pack += "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\4\0\xFF\x2F\0RIFF\x10\0\0\0WAVEdata\4\0\0\0abcd"s;
    pack += "MMMD\0\0\0\20CNTI\0\0\0\10abcdefgh"s;
    std::map<std::string, std::string> inFolder{{"game/lang_en.pak", pack}, {"game/\xB4\xF3.png", "x"}};
    const ZipArchive gems(jar);
    for (const auto& [name, entry] : gems.entries()) inFolder["game/" + name] = asText(gems.read(name).value());
    const Bytes download =
        zipOf({{"gems.jar", std::string(asText(jar))}, {"gems.jad", std::string(asText(jad))}, {"Left.class", ""}});
    return {jad,
            utf16,
            entriesOf("samples/gems.jar", "MANIFEST.MF").at(0),
            jar,
            noDirectory,
            Bytes(pack.begin(), pack.end()),
            zipOf(inFolder),
            download};
}

}  // namespace softkey::fuzz
