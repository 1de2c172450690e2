#include "midp/saves/identity.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/os/files.h"
#include "base/text.h"
#include "midp/suite/midlet_search.h"
#include "vm/classfile/class_file.h"

namespace softkey::midp {
namespace {

// A trait is its kind in the top two bits, and the rest of its text's CRC-32 below them.
enum class TraitKind : uint32_t { MidletClass, Resource, Code };
constexpr int kTraitHashBits = 30;
// Of each kind only the lowest hashes are kept, which is a fair sample.
constexpr size_t kMostTraitsOfKind = 256;

class TraitCollector {
public:
    void add(TraitKind kind, std::string_view text) {
        const auto hash = static_cast<uint32_t>(crc32_z(0, asBytes(text).data(), text.size()));
        std::set<uint32_t>& ofKind = kinds_[static_cast<size_t>(kind)];
        ofKind.insert(static_cast<uint32_t>(kind) << kTraitHashBits | (hash & ((1U << kTraitHashBits) - 1)));
        if (ofKind.size() > kMostTraitsOfKind) ofKind.erase(*ofKind.rbegin());
    }

    void addClass(const Jar& jar, const std::string& name) {
        // Every obfuscated game has the shorter ones.
        constexpr size_t kShortestText = 3;
        if (name.size() >= kShortestText) add(TraitKind::Code, name);
        try {
            const vm::ClassFile file(jar.readClass(name).value_or(Bytes{}));
            for (unsigned index = 1; index < file.constantCount(); ++index) {
                if (file.constant(index).tag != vm::ConstantTag::String) continue;
                if (file.string(index).size() >= kShortestText) add(TraitKind::Code, file.string(index));
            }
        } catch (const std::exception&) {
            // A damaged class counts by its name alone.
            return;
        }
    }

    BuildTraits traits() const {
        BuildTraits all;
        for (const auto& ofKind : kinds_) all.insert(all.end(), ofKind.begin(), ofKind.end());
        return all;
    }

private:
    std::array<std::set<uint32_t>, 3> kinds_;
};

struct Overlap {
    // Estimates, for the whole of what was sampled.
    double shared = 0;
    double smaller = 0;
};

Overlap overlapOf(const BuildTraits& first, const BuildTraits& second, TraitKind kind) {
    const uint64_t lowest = uint64_t{static_cast<uint32_t>(kind)} << kTraitHashBits;
    uint64_t end = lowest + (1U << kTraitHashBits);
    const auto sample = [&](const BuildTraits& traits) {
        return std::span(std::ranges::lower_bound(traits, lowest), std::ranges::lower_bound(traits, end));
    };
    // Only the range of hashes that both samples cover can be compared.
    for (const BuildTraits* traits : {&first, &second}) {
        if (sample(*traits).size() >= kMostTraitsOfKind) end = sample(*traits).back() + uint64_t{1};
    }
    BuildTraits shared;
    std::ranges::set_intersection(sample(first), sample(second), std::back_inserter(shared));
    const double scale = double{1U << kTraitHashBits} / static_cast<double>(end - lowest);
    return {scale * std::ssize(shared), scale * std::min(std::ssize(sample(first)), std::ssize(sample(second)))};
}

std::string manifestText(const Jar& jar) {
    try {
        return std::string(asText(jar.readResource("META-INF/MANIFEST.MF").value_or(Bytes{})));
    } catch (const ZipError&) {
        return {};
    }
}

SuiteName formerNameOf(const Suite& suite, const std::string& manifest) {
    Suite former{.midlets = suite.midlets};
    try {
        if (!suite.jadPath.empty())
            former.attributes = parsePaddedAttributes(asText(readFile(suite.jadPath, Suite::kMaxFileSize)));
    } catch (const FileError&) {
        return {suite.vendor(), suite.name()};
    }
    former.attributes.merge(parsePaddedAttributes(manifest));
    return {former.vendor(), former.name()};
}

}  // namespace

double likeness(const BuildTraits& first, const BuildTraits& second) {
    // docs/reference/saves.md gives the measurements behind these.
    constexpr double kWithSameMidlet = 1.0 / 3;
    constexpr double kWithOtherMidlet = 0.5;
    constexpr double kResourcesWithOtherMidlet = 5;
    const Overlap resources = overlapOf(first, second, TraitKind::Resource);
    const Overlap code = overlapOf(first, second, TraitKind::Code);
    const double total = resources.smaller + code.smaller;
    const double part = total == 0 ? 1 : (resources.shared + code.shared) / total;
    const bool isRelated = overlapOf(first, second, TraitKind::MidletClass).shared > 0
                               ? part >= kWithSameMidlet
                               : part >= kWithOtherMidlet && resources.shared >= kResourcesWithOtherMidlet;
    return isRelated ? part : 0;
}

SavesKey savesKeyOf(const Suite& suite) {
    const Jar& jar = *suite.jar;
    const std::string manifest = manifestText(jar);
    // The suite as it would be without its JAD.
    Suite bare;
    bare.attributes = parseAttributes(manifest);
    bare.midlets = findMidlets(jar, {}, bare.attributes, bare.notes);
    if (bare.midlets.empty()) bare.midlets = suite.midlets;

    TraitCollector collector;
    for (const MidletEntry& midlet : bare.midlets) collector.add(TraitKind::MidletClass, midlet.className);
    for (const std::string& name : jar.classNames()) collector.addClass(jar, name);
    for (const std::string& name : jar.resourcePaths()) {
        const std::string lower = asciiLower(name);
        if (!lower.ends_with(".class") && !lower.ends_with('/') && !lower.starts_with("meta-inf/"))
            collector.add(TraitKind::Resource, lower);
    }
    return {{bare.vendor(), bare.name()},
            {suite.vendor(), suite.name()},
            formerNameOf(suite, manifest),
            false,
            collector.traits()};
}

}  // namespace softkey::midp
