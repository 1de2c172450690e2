#include "midp/suite/suite.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "base/os/files.h"
#include "base/text.h"
#include "midp/suite/midlet_search.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& path, std::string_view cause) {
    std::string line = printable(fmt::format("{}: {}", path.string(), cause));
    std::ranges::replace(line, '\n', ' ');
    throw SuiteError(line);
}

Bytes readSuiteFile(const fs::path& path) {
    try {
        return readFile(path, Suite::kMaxFileSize);
    } catch (const FileError& error) {
        throw SuiteError(printable(error.what()));
    }
}

bool startsLikeZip(ByteView bytes) {
    return asText(bytes).starts_with("PK");
}

bool describesSuite(const Attributes& attributes) {
    return std::ranges::any_of(attributes, [](auto& each) { return asciiLower(each.first).starts_with("midlet-"); });
}

std::shared_ptr<const Jar> openJar(const fs::path& path, Bytes bytes) {
    if (bytes.empty()) refuse(path, "the file is empty");
    const bool wasZip = startsLikeZip(bytes);
    try {
        return std::make_shared<Jar>(std::move(bytes));
    } catch (const ZipError& error) {
        if (wasZip) refuse(path, fmt::format("the JAR is truncated or damaged ({})", error.what()));
        refuse(path, "not a JAR or a JAD (it is not a ZIP archive, and has no MIDlet attributes)");
    }
}

// Files that came from a FAT card or from Windows are often named in another case than their JAD says.
std::optional<fs::path> findIgnoringCase(const fs::path& wanted) {
    std::error_code error;
    if (fs::is_regular_file(wanted, error)) return wanted;
    for (const char* extension : {".JAR", ".JAD", ".Jar", ".Jad"}) {
        const fs::path other = fs::path(wanted).replace_extension(extension);
        if (hasExtension(wanted, asciiLower(extension)) && fs::is_regular_file(other, error)) return other;
    }
    return std::nullopt;
}

std::string pathOfUrl(std::string_view url) {
    url = url.substr(0, url.find('?'));
    std::string path;
    for (size_t at = 0; at < url.size(); ++at) {
        unsigned code = 0;
        const char* const digits = url.data() + at + 1;
        if (url[at] == '%' && at + 2 < url.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
            path += static_cast<char>(code);
            at += 2;
        } else {
            path += url[at] == '\\' ? '/' : url[at];
        }
    }
    return path;
}

// The JARs that a JAD may mean, the likeliest first.
std::vector<fs::path> jarCandidates(const fs::path& jad, const std::string& url) {
    const fs::path folder = jad.parent_path();
    const fs::path named = pathOfUrl(url);
    const fs::path twin = fs::path(jad).replace_extension(".jar");
    std::vector<fs::path> found;
    for (const fs::path& wanted : {folder / named.relative_path(), folder / named.filename(), twin}) {
        if (const auto path = findIgnoringCase(wanted); path && *path != jad) found.push_back(*path);
    }
    if (!found.empty()) return found;
    std::vector<fs::path> others;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
        const fs::path path = folder / entry.path().filename();
        const std::string name = asciiLower(path.filename().string());
        if (name == asciiLower(named.filename().string()) || name == asciiLower(twin.filename().string()))
            return {path};
        if (hasExtension(path, ".jar")) others.push_back(path);
    }
    return others.size() == 1 ? others : found;
}

bool holdsMidletOf(const Jar& jar, const Attributes& descriptor) {
    return std::ranges::any_of(declaredMidlets(descriptor), [&](auto& each) { return holdsClass(jar, each.second); });
}

void openFromJad(Suite& suite, const fs::path& jad, const Attributes& descriptor) {
    const std::string url = findAttribute(descriptor, "MIDlet-Jar-URL").value_or("");
    for (const fs::path& candidate : jarCandidates(jad, url)) {
        auto jar = openJar(candidate, readSuiteFile(candidate));
        const bool fits = holdsMidletOf(*jar, descriptor);
        const bool isNamed =
            candidate.stem() == jad.stem() || candidate.filename() == fs::path(pathOfUrl(url)).filename();
        if (fits || (!suite.jar && isNamed)) {
            suite.jar = std::move(jar);
            suite.jarPath = candidate;
        }
        if (fits) break;
    }
    if (!suite.jar) {
        const std::string name = url.empty() ? jad.stem().string() + ".jar" : url;
        refuse(jad, fmt::format("its JAR, {}, is missing; put it in the same folder", name));
    }
    suite.jadPath = jad;
}

Attributes readJadBeside(Suite& suite) {
    const auto jad = findIgnoringCase(fs::path(suite.jarPath).replace_extension(".jad"));
    if (!jad || *jad == suite.jarPath) return {};
    try {
        Attributes descriptor = parseAttributes(asText(readFile(*jad, Suite::kMaxFileSize)));
        if (!describesSuite(descriptor)) return {};
        suite.jadPath = *jad;
        return descriptor;
    } catch (const FileError& error) {
        suite.notes.emplace_back(error.what());
        return {};
    }
}

// Games are often passed round as a ZIP of the JAR, its JAD and a note.
void unwrapDownload(Suite& suite, Attributes& descriptor) {
    if (!suite.jar->classNames().empty()) return;
    std::vector<std::string> jars;
    for (const auto& entry : suite.jar->archive().entries()) {
        if (hasExtension(entry.first, ".jar") && !entry.first.starts_with("__MACOSX")) jars.push_back(entry.first);
    }
    if (jars.size() > 1) refuse(suite.jarPath, fmt::format("it holds {} JARs; unpack it and choose one", jars.size()));
    if (jars.empty()) return;
    if (const auto jad = suite.jar->readResource(fs::path(jars[0]).replace_extension(".jad").string())) {
        descriptor = parseAttributes(asText(*jad));
    }
    suite.jar = openJar(suite.jarPath, suite.jar->archive().read(jars[0]).value_or(Bytes{}));
}

Attributes readManifest(Suite& suite) {
    try {
        if (const auto manifest = suite.jar->readResource("META-INF/MANIFEST.MF"))
            return parseAttributes(asText(*manifest));
    } catch (const ZipError& error) {
        suite.notes.push_back(fmt::format("the manifest is damaged ({})", error.what()));
    }
    return {};
}

[[noreturn]] void refuseNonMidlet(const Suite& suite) {
    const auto declared = declaredMidlets(suite.attributes);
    std::string cause = "no class in it extends MIDlet";
    if (suite.jar->archive().entries().contains("classes.dex")) {
        cause = "it is an Android program";
    } else if (!declared.empty() && !declared.begin()->second.className.empty()) {
        cause = fmt::format("its class {} is missing, and no other extends MIDlet", declared.begin()->second.className);
    } else if (suite.jar->classNames().empty()) {
        cause = "it holds no classes";
    } else if (!suite.attribute("Main-Class").empty()) {
        cause = "it is a desktop Java program; try java -jar";
    }
    refuse(suite.jarPath, "not a MIDlet suite: " + cause);
}

}  // namespace

Suite openSuite(const std::string& path) {
    Suite suite;
    Bytes bytes = readSuiteFile(path);
    Attributes descriptor;
    if (!startsLikeZip(bytes)) descriptor = parseAttributes(asText(bytes));
    if (describesSuite(descriptor)) {
        openFromJad(suite, path, descriptor);
    } else {
        suite.jarPath = path;
        suite.jar = openJar(path, std::move(bytes));
        descriptor = readJadBeside(suite);
        try {
            unwrapDownload(suite, descriptor);
        } catch (const ZipError& error) {
            refuse(path, fmt::format("the archive is damaged ({})", error.what()));
        }
    }
    const Attributes manifest = readManifest(suite);
    suite.attributes = manifest;
    for (const auto& [name, value] : descriptor) suite.attributes[name] = value;
    suite.midlets = findMidlets(*suite.jar, descriptor, manifest, suite.notes);
    if (suite.midlets.empty()) refuseNonMidlet(suite);
    return suite;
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
