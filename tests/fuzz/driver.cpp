// With libFuzzer, the first argument is a corpus folder, which gets the seeds. Without it, this replays the findings
// in the folder that it is given, then tries a fixed series of damaged seeds: 1,000, or SOFTKEY_FUZZ_INPUTS.

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <set>

#include "base/os/scratch_folder.h"
#include "base/zip_archive.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

Bytes readInput(const std::string& path) {
    return readFile(path, 256 << 20);
}

std::vector<Bytes> filesIn(const std::string& folder, const std::string& suffix) {
    std::set<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && entry.path().string().ends_with(suffix)) paths.insert(entry.path());
    }
    std::vector<Bytes> found(paths.size());
    std::transform(paths.begin(), paths.end(), found.begin(), readInput);
    return found;
}

std::string writeScratchFile(const std::string& name, ByteView bytes) {
    static const ScratchFolder kFolder;
    std::string path = kFolder.path() + "/" + name;
    // writeFile would wait for the disk.
    std::ofstream file(path, std::ios::binary);
    if (!(file << asText(bytes) << std::flush)) throw std::logic_error("cannot write " + path);
    return path;
}

std::vector<Bytes> entriesOf(const std::string& jarPath, const std::string& suffix) {
    const Bytes bytes = readInput(jarPath);
    const ZipArchive jar(bytes);
    std::vector<Bytes> found;
    for (const auto& [name, entry] : jar.entries()) {
        if (name.ends_with(suffix)) found.push_back(*jar.read(name));
    }
    return found;
}

}  // namespace softkey::fuzz

using namespace softkey;

#ifdef SOFTKEY_FUZZ

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    if (*count < 2 || !std::filesystem::is_directory((*arguments)[1])) return 0;
    int number = 0;
    for (const Bytes& seed : fuzz::seeds()) {
        writeFile(std::string((*arguments)[1]) + "/seed-" + std::to_string(++number), asText(seed));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fuzz::tryInput({data, size});
    return 0;
}

#else

namespace {

Bytes damaged(Bytes input, std::mt19937& random) {
    for (int edits = 1 + random() % 4; edits > 0 && !input.empty(); --edits) {
        const size_t at = random() % input.size();
        switch (random() % 8) {
            case 0: input.resize(at); break;
            case 1: input.erase(input.begin() + at); break;
            case 2: input.insert(input.begin() + at, random()); break;
            case 3: std::fill_n(input.begin() + at, std::min<size_t>(4, input.size() - at), 0xFF); break;
            case 4: input[at] ^= 1 << random() % 8; break;
            default: input[at] = random(); break;
        }
    }
    return input;
}

}  // namespace

int main(int count, char** arguments) {
    if (count > 1 && std::filesystem::is_directory(arguments[1])) {
        for (const auto& finding : std::filesystem::directory_iterator(arguments[1])) {
            std::cout << finding.path() << '\n' << std::flush;
            fuzz::tryInput(fuzz::readInput(finding.path()));
        }
    }
    const std::vector<Bytes> seeds = fuzz::seeds();
    const char* const chosenCount = std::getenv("SOFTKEY_FUZZ_INPUTS");
    const int inputs = chosenCount ? std::stoi(chosenCount) : 1000;
    std::mt19937 random(1);
    for (int round = 0; round < inputs && !seeds.empty(); ++round) {
        fuzz::tryInput(damaged(seeds[round % seeds.size()], random));
    }
    return seeds.empty() ? 1 : 0;
}

#endif
