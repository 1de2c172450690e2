// Opens the input as a JAD beside a real JAR, or as a JAR.

#include "host/core/settings/game.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

void tryInput(ByteView input) {
    static const std::string kJar = writeScratchFile("gems.jar", readInput("samples/gems.jar"));
    try {
        const auto game = host::openGame(writeScratchFile("input.jad", input));
        game->explainHandset({});
        game->explainMissingApis();
        game->suite.readIcon();
    } catch (const midp::SuiteError&) {
        return;
    }
}

std::vector<Bytes> seeds() {
    const Bytes jad = readInput("samples/gems.jad");
    Bytes utf16{0xFF, 0xFE};
    for (const uint8_t byte : jad) utf16.insert(utf16.end(), {byte, 0});
    return {jad, utf16, entriesOf("samples/gems.jar", "MANIFEST.MF").at(0), readInput("samples/gems.jar")};
}

}  // namespace softkey::fuzz
