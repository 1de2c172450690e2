#include "midp/suite/suite.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "midp/suite/archive_file.h"
#include "midp/suite/class_folder.h"
#include "midp/suite/midlet_search.h"
#include "midp/suite/suite_files.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

bool holdsMidletOf(const Jar& jar, const Attributes& descriptor) {
    return std::ranges::any_of(declaredMidlets(descriptor), [&](auto& each) { return holdsClass(jar, each.second); });
}

Suite openFromJad(const fs::path& jad, const Attributes& descriptor) {
    const auto isAlike = [](const fs::path& one, const fs::path& other) {
        return asciiLower(pathText(one)) == asciiLower(pathText(other));
    };
    std::optional<ArchiveFile> named;
    for (const fs::path& candidate : jarCandidates(jad, descriptor)) {
        ArchiveFile file(pathText(candidate), readSuiteFile(pathText(candidate)), {descriptor, pathText(jad)});
        if (holdsMidletOf(file.jar(), descriptor)) return file.toSuite();
        const bool isNamed =
            isAlike(candidate.stem(), jad.stem()) || isAlike(candidate.filename(), jarNamedBy(descriptor).filename());
        if (isNamed && !named) named = std::move(file);
    }
    if (named) return named->toSuite();
    const std::string url = findAttribute(descriptor, "MIDlet-Jar-URL").value_or("");
    refuseSuite(pathText(jad), fmt::format("its JAR, {}, is missing; put it in the same folder",
                                           url.empty() ? pathText(jad.stem()) + ".jar" : url));
}

// Empty unless the bytes are a JAD. A JAR with junk before it may show its manifest as text, and is still no JAD.
Attributes descriptorIn(ByteView bytes) {
    if (asText(bytes).find("PK\3\4") != std::string_view::npos) return {};
    Attributes attributes = parseAttributes(asText(bytes));
    return describesSuite(attributes) ? attributes : Attributes();
}

}  // namespace

Suite openSuite(const std::string& path) {
    if (std::optional<Bytes> jar = packClassFolder(path)) {
        // What lies beside it goes by its name, which "." or a last slash would hide.
        const fs::path folder = (absolutePath(toPath(path)) / ".").lexically_normal().parent_path();
        return ArchiveFile::withJadBeside(pathText(folder), std::move(*jar)).toSuite();
    }
    const std::string file = fileOnDisk(path);
    Bytes bytes = readSuiteFile(file);
    if (file != path)
        return ArchiveFile(file, std::move(bytes), {})
            .openPath(pathText(toPath(path)).substr(file.size() + 1))
            .toSuite();
    if (const Attributes descriptor = descriptorIn(bytes); !descriptor.empty())
        return openFromJad(toPath(path), descriptor);
    return ArchiveFile::withJadBeside(path, std::move(bytes)).toSuite();
}

Suite openSuite(const std::string& name, Bytes archive, ByteView jad) {
    if (!descriptorIn(archive).empty()) refuseSuite(name, "it is a JAD, which holds no game; give its JAR");
    return ArchiveFile(name, std::move(archive), {descriptorIn(jad)}).toSuite();
}

void refuseSuite(const std::string& path, std::string_view cause) {
    std::string line = printable(fmt::format("{}: {}", path, cause));
    std::ranges::replace(line, '\n', ' ');
    throw SuiteError(line);
}

std::string Suite::name() const {
    const std::string declared = attribute("MIDlet-Name");
    return declared.empty() ? midlets.front().name : declared;
}

std::optional<Bytes> Suite::readIcon() const {
    std::vector<std::string> paths{attribute("MIDlet-Icon")};
    for (const MidletEntry& midlet : midlets) paths.push_back(midlet.icon);
    paths.emplace_back("icon.png");
    for (const std::string& path : paths) {
        try {
            if (auto icon = jar->readResource(path)) return icon;
        } catch (const ZipError&) {
            continue;
        }
    }
    return std::nullopt;
}

}  // namespace softkey::midp
