// Writes the racer's models, pictures and sounds into a folder.

#include <cstdio>

#include "base/os/files.h"
#include "jsr184/file/writer.h"
#include "midp/codecs/image_codec.h"
#include "samples/racer/assets/audio.h"
#include "samples/racer/assets/models.h"
#include "samples/racer/assets/pictures.h"

namespace softkey::racer {
namespace {

void writeAssets(const std::string& folder) {
    prepareToWrite(folder + "/world.m3g");
    const auto save = [&](const std::string& name, const Bytes& bytes) {
        writeFile(folder + '/' + name, asText(bytes));
    };
    const auto savePicture = [&](const char* name, const Bitmap& picture) { save(name, midp::encodePng(picture)); };
    savePicture("icon.png", iconPicture());
    savePicture("logo.png", titlePicture("PICONET GP", 6.5F, false, rgb(0xFFF070), rgb(0xFF7A1A)));
    savePicture("digits.png", titlePicture("0123456789/", 5, true, kWhite, rgb(0xC8E0FF)));
    savePicture("countdown.png", titlePicture("123GO!", 13, true, rgb(0xFFF070), rgb(0xFF7A1A)));

    for (int note = 0; note < kEngineNotes; ++note) save("engine" + std::to_string(note) + ".wav", engineWav(note));
    save("bump.wav", bumpWav());
    save("theme.mid", themeMidi());

    const Circuit circuit;
    m3g::Heap heap;
    save("track.bin", circuit.file());
    save("car.m3g", m3g::writeFile({&makeCar(heap)}));
    save("world.m3g", m3g::writeFile({&makeWorld(heap, circuit)}));
}

}  // namespace
}  // namespace softkey::racer

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    try {
        softkey::racer::writeAssets(argv[1]);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "racer_assets: %s\n", error.what());
        return 1;
    }
}
