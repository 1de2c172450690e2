// The file that holds a state. docs/reference/states.md describes it.

#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <cstdio>

#include "base/archive/pictures.h"
#include "base/byte_reader.h"
#include "base/compression.h"
#include "base/os/files.h"
#include "base/text.h"
#include "host/core/session/session.h"
#include "host/core/state/state.h"
#include "vm/class_library.h"

namespace softkey::host {
namespace {

// Its last three bytes show a file that was copied as text.
constexpr std::string_view kStateMagic = "Softkey state\r\n\x1A";
constexpr int kStateFormat = 1;
constexpr size_t kLargestSection = size_t{1} << 30;

enum class SectionPacking : uint8_t { Plain, Zstd };

uint32_t checksumOf(ByteView bytes) {
    return crc32_z(0, bytes.data(), bytes.size());
}

void appendSection(Bytes& file, SectionPacking packing, ByteView bytes) {
    const size_t start = file.size();
    file.push_back(static_cast<uint8_t>(packing));
    appendLittleEndian(file, bytes.size(), sizeof(uint32_t));
    file.insert(file.end(), bytes.begin(), bytes.end());
    appendLittleEndian(file, checksumOf(ByteView(file).subspan(start)), sizeof(uint32_t));
}

void appendSection(Bytes& file, StatePacking packing, ByteView bytes) {
    if (bytes.size() > kLargestSection) throw StateError("the games hold too much to be written down");
    if (packing == StatePacking::Plain) return appendSection(file, SectionPacking::Plain, bytes);
    appendSection(file, SectionPacking::Zstd, compressed(bytes));
}

struct Section {
    const char* name;
    SectionPacking packing;
    ByteView bytes;

    [[noreturn]] void refuse(const char* fault) const {
        throw StateError(fmt::format("it is damaged: its {} cannot be read ({})", name, fault));
    }
    Bytes unpacked() const {
        if (packing == SectionPacking::Plain) return {bytes.begin(), bytes.end()};
        try {
            return decompressed(bytes, kLargestSection);
        } catch (const std::runtime_error& error) {
            refuse(error.what());
        }
    }
};

Section takeSection(LenientLittleEndianReader& reader, const char* name) {
    const ByteView start = reader.rest();
    const Section section{name, SectionPacking{reader.u8()}, reader.take(reader.u32())};
    const ByteView checked = start.first(start.size() - reader.remaining());
    const uint32_t checksum = reader.u32();
    if (reader.overran()) throw StateError(fmt::format("it is damaged: it is cut short in its {}", name));
    if (checksum != checksumOf(checked)) section.refuse("the checksum is wrong");
    return section;
}

using ReleaseNumber = std::array<unsigned short, 3>;

ReleaseNumber releaseNumberOf(const std::string& release) {
    ReleaseNumber number{};
    std::sscanf(release.c_str(), "%4hu.%4hu.%4hu", number.data(), &number[1], &number[2]);
    return number;
}

// This part keeps its form for ever, so that any release can name the one that a state needs.
struct StateHeader {
    int format = 0;
    std::string release;

    void serialize(Archive& archive) {
        archive("format", format, 1, INT32_MAX);
        archive("release", release);
        if (!archive.isLoading()) return;
        if (format <= kStateFormat && releaseNumberOf(release) <= releaseNumberOf(SOFTKEY_VERSION)) return;
        throw StateError(
            fmt::format("it is from a later release (Softkey {}, format {}); this is {}, which reads format {}",
                        shortened(release), format, SOFTKEY_VERSION, kStateFormat));
    }
};

void serializeSummary(Archive& archive, StateSummary& summary) {
    constexpr int64_t kEndOfYear9999 = 253'402'300'799'999;
    archive("savedAt", summary.savedAt, 0, kEndOfYear9999);
    archive("time", summary.time, Time::zero(), Archive::kLongestTime);
    archive.list("phones", summary.phones, [&](StateSummary::Phone& phone) {
        archive("name", phone.name);
        archive("vendor", phone.vendor);
        archive("version", phone.version);
        archive("jarSha256", phone.jarSha256);
        archive("midlet", phone.midlet, 1, INT32_MAX);
        archive("handset", phone.handset);
        archive("picture", phone.picture);
        const auto isSide = [](int side) { return side > 0 && side <= midp::ScreenSize::kMaxSide; };
        archive.require(isSide(phone.picture.width) && isSide(phone.picture.height), "no screen has that size");
    });
    archive.require(!summary.phones.empty() && summary.phones.size() <= Session::kMaxPhones, "it has no such phones");
}

struct StateFile {
    explicit StateFile(ByteView file) {
        if (!looksLikeState(file)) throw StateError("it is not a Softkey state");
        LenientLittleEndianReader reader(file, kStateMagic.size());
        StateHeader header;
        Archive::load(takeSection(reader, "header").unpacked(), [&](Archive& archive) { header.serialize(archive); });
        library = takeSection(reader, "class library");
        session = takeSection(reader, "session");
        summary.release = header.release;
        Archive::load(takeSection(reader, "summary").unpacked(),
                      [this](Archive& archive) { serializeSummary(archive, summary); });
    }

    Section library{};
    Section session{};
    StateSummary summary;
};

std::shared_ptr<const vm::ClassLibrary> libraryIn(const Section& section) {
    const auto& builtIn = vm::ClassLibrary::builtIn();
    if (asText(section.bytes) == asText(builtIn->packed())) return builtIn;
    try {
        return std::make_shared<const vm::ClassLibrary>(Bytes(section.bytes.begin(), section.bytes.end()));
    } catch (const std::runtime_error& error) {
        section.refuse(error.what());
    }
}

}  // namespace

Bytes encodeState(const State& state, StatePacking packing) {
    Bytes file(kStateMagic.begin(), kStateMagic.end());
    // Saving changes nothing.
    auto& summary = const_cast<StateSummary&>(state.summary);
    appendSection(file, StatePacking::Plain, Archive::save([&](Archive& archive) {
                      StateHeader{kStateFormat, summary.release}.serialize(archive);
                  }));
    appendSection(file, SectionPacking::Zstd, state.library->packed());
    appendSection(file, packing, state.session);
    appendSection(file, packing, Archive::save([&](Archive& archive) { serializeSummary(archive, summary); }));
    return file;
}

State decodeState(ByteView file) {
    StateFile parts(file);
    return {std::move(parts.summary), libraryIn(parts.library), parts.session.unpacked()};
}

StateSummary decodeStateSummary(ByteView file) {
    return StateFile(file).summary;
}

bool looksLikeState(ByteView file) {
    return asText(file).starts_with(kStateMagic);
}

}  // namespace softkey::host
