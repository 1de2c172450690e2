#include "midp/suite/archive_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "midp/suite/midlet_search.h"
#include "midp/suite/suite_files.h"
#include "midp/suite/text_encoding.h"
#include "vm/classfile/class_file.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

// A ZIP can be made to hold itself.
constexpr int kDeepestNesting = 3;
// It can also be made to unpack to far more than any collection. Each entry counts for some bytes, however small.
constexpr uint64_t kMostUnpacked = 4 * uint64_t{Suite::kMaxFileSize};
constexpr uint64_t kLeastPerEntry = 16 << 10;

std::shared_ptr<const Jar> openJar(const std::string& path, Bytes bytes) {
    if (bytes.empty()) refuseSuite(path, "the file is empty");
    const std::string start(asText(bytes).substr(0, 4));
    // What these hold may be stored as it is, and would then be taken for the file itself.
    if (start == "Rar!" || start == "7z\xBC\xAF" || hasExtension(path, ".tar")) {
        refuseSuite(path, "it is an archive, but not a ZIP; unpack it");
    }
    try {
        return std::make_shared<Jar>(std::move(bytes));
    } catch (const ZipError& error) {
        if (start.starts_with("PK"))
            refuseSuite(path, fmt::format("the JAR is truncated or damaged ({})", error.what()));
        refuseSuite(path, "not a JAR or a JAD (it is not a ZIP archive, and has no MIDlet attributes)");
    }
}

bool isJarName(const std::string& path) {
    return hasExtension(path, ".jar");
}

// Phones would not send a file that ended in ".jar", so people renamed them "game_jar" or dropped the extension.
bool mayNameGame(const std::string& path) {
    if (pathText(toPath(path).filename()).starts_with("._")) return false;
    return asciiLower(path).ends_with("jar") || hasExtension(path, ".zip") || !toPath(path).has_extension();
}

std::string lowerStem(const std::string& path) {
    return asciiLower(pathText(toPath(path).replace_extension()));
}

Attributes readManifest(const Jar& jar, std::vector<std::string>& notes) {
    try {
        if (const auto manifest = jar.readResource("META-INF/MANIFEST.MF")) return parseAttributes(asText(*manifest));
    } catch (const ZipError& error) {
        notes.push_back(fmt::format("the manifest is damaged ({})", error.what()));
    }
    return {};
}

// Empty unless the first class is of a version that cannot be read, which would hide what it extends.
std::string versionFaultOf(const Jar& jar) {
    try {
        if (jar.hasClasses()) const vm::ClassFile first(jar.readClass(jar.classNames().front()).value_or(Bytes()));
    } catch (const vm::ClassVersionError& error) {
        return error.what();
    } catch (const std::runtime_error&) {
        return {};
    }
    return {};
}

[[noreturn]] void refuseNonMidlet(const Suite& suite) {
    if (const std::string_view platform = otherPlatformOf(*suite.jar); !platform.empty()) {
        refuseSuite(suite.jarPath, fmt::format("it is for {}, which Softkey does not run", platform));
    }
    const auto declared = declaredMidlets(suite.attributes);
    std::string cause = "no class in it extends MIDlet";
    if (suite.jar->archive().entries().contains("classes.dex")) {
        cause = "it is an Android program";
    } else if (!declared.empty() && !declared.begin()->second.className.empty()) {
        cause = fmt::format("its class {} is missing, and no other extends MIDlet", declared.begin()->second.className);
    } else if (!suite.jar->hasClasses()) {
        cause = "it holds no classes";
    } else if (!suite.attribute("Main-Class").empty()) {
        cause = "it is a desktop Java program; try java -jar";
    } else if (const std::string fault = versionFaultOf(*suite.jar); !fault.empty()) {
        cause = fault;
    }
    refuseSuite(suite.jarPath, "not a MIDlet suite: " + cause);
}

}  // namespace

Bytes readSuiteFile(const std::string& path) {
    try {
        return readFile(path, Suite::kMaxFileSize);
    } catch (const FileError& error) {
        throw SuiteError(printable(error.what()));
    }
}

ArchiveFile::ArchiveFile(std::string path, Bytes bytes, Jad jad, const ArchiveFile* outer)
    : path_(std::move(path)),
      jar_(openJar(path_, std::move(bytes))),
      jad_(std::move(jad)),
      depth_(outer ? outer->depth_ + 1 : 0),
      unpacked_(outer ? outer->unpacked_ : std::make_shared<uint64_t>()) {
    findMembers();
    if (!members_.empty()) pairJads();
}

ArchiveFile ArchiveFile::withJadBeside(const std::string& path, Bytes bytes) {
    Jad jad;
    try {
        if (const std::optional<fs::path> beside = findJadBeside(toPath(path))) {
            Attributes attributes = parseAttributes(asText(readFile(pathText(*beside), Suite::kMaxFileSize)));
            if (describesSuite(attributes)) jad = {std::move(attributes), pathText(*beside)};
        }
    } catch (const FileError& error) {
        jad.problem = error.what();
    }
    return {path, std::move(bytes), std::move(jad)};
}

void ArchiveFile::findMembers() {
    std::vector<std::string> paths = jar_->resourcePaths();
    if (jar_->hasClasses()) {
        // Its own classes make it a game, unless they are what was left from building the JAR beside them.
        std::vector<std::string> notes;
        if (std::ranges::none_of(paths, isJarName)) return;
        if (jar_->topFolder().empty() &&
            !findMidlets(*jar_, jad_.attributes, readManifest(*jar_, notes), notes).empty())
            return;
    }
    const auto startsLikeZip = [this](const std::string& path) {
        try {
            return asText(readEntry(path)).starts_with("PK\3\4");
        } catch (const SuiteError&) {
            return false;
        }
    };
    for (std::string& path : paths) {
        if (mayNameGame(path) && (isJarName(path) || hasExtension(path, ".zip") || startsLikeZip(path)))
            members_.push_back(std::move(path));
    }
}

// A JAD belongs to the JAR of the same name, or else to the one that it names, or else to the only one.
void ArchiveFile::pairJads() {
    std::map<std::string, std::string> byStem;
    for (const std::string& member : members_) {
        if (isJarName(member) || !byStem.contains(lowerStem(member))) byStem[lowerStem(member)] = member;
    }
    std::vector<std::string> others;
    for (const std::string& path : jar_->resourcePaths()) {
        if (!hasExtension(path, ".jad")) continue;
        const auto twin = byStem.find(lowerStem(path));
        if (twin == byStem.end()) others.push_back(path);
        if (twin != byStem.end()) jads_[twin->second] = path;
    }
    for (const std::string& path : others) {
        try {
            const Bytes jad = readEntry(path);
            const fs::path named = toPath(path).parent_path() / jarNamedBy(parseAttributes(asText(jad))).filename();
            if (const auto found = byStem.find(lowerStem(pathText(named))); found != byStem.end())
                jads_.emplace(found->second, path);
        } catch (const SuiteError&) {
            return;
        }
    }
    if (members_.size() == 1 && others.size() == 1) jads_.emplace(members_.front(), others.front());
}

bool ArchiveFile::hasUnpackedTooMuch() const {
    return *unpacked_ > kMostUnpacked;
}

Bytes ArchiveFile::readEntry(const std::string& entry) const {
    if (hasUnpackedTooMuch()) refuseSuite(path_, "it unpacks to too much; unpack it and choose a game");
    try {
        if (std::optional<Bytes> content = jar_->readResource(entry)) {
            *unpacked_ += std::max<uint64_t>(content->size(), kLeastPerEntry);
            return std::move(*content);
        }
    } catch (const ZipError& error) {
        // How much was unpacked before the fault is not known.
        *unpacked_ += ZipArchive::kMaxEntrySize / 4;
        refuseSuite(path_, fmt::format("the archive is damaged ({})", error.what()));
    }
    refuseSuite(path_, "it holds no " + entry);
}

ArchiveFile ArchiveFile::openMember(const std::string& member) const {
    const std::string path = path_ + "/" + member;
    if (depth_ == kDeepestNesting) refuseSuite(path, "it lies inside too many ZIPs; unpack it");
    Jad jad = jad_;
    if (const auto own = jads_.find(member); own != jads_.end()) {
        jad.attributes = parseAttributes(asText(readEntry(own->second)));
    } else if (std::ranges::count_if(members_, isJarName) > 1) {
        jad = {};
    }
    return {path, readEntry(member), std::move(jad), this};
}

ArchiveFile ArchiveFile::openPath(const std::string& inner) const {
    for (const std::string& member : members_) {
        if (inner.starts_with(member + "/")) return openMember(member).openPath(inner.substr(member.size() + 1));
    }
    return openMember(inner);
}

Suite ArchiveFile::toSuite() const {
    if (members_.empty()) return ownSuite();
    // A ZIP beside the only JAR is most likely its source or its pictures.
    const bool hasOneJar = std::ranges::count_if(members_, isJarName) == 1;
    if (members_.size() > 1 && !hasOneJar) {
        throw SeveralGamesError(printable(fmt::format("{0}: it holds {1} games; name one, such as {0}/{2}", path_,
                                                      members_.size(), excerpt(readableText(members_.front())))));
    }
    Suite suite = openMember(hasOneJar ? *std::ranges::find_if(members_, isJarName) : members_.front()).toSuite();
    if (suite.innerJar.empty()) suite.innerJar = suite.jarPath.substr(path_.size() + 1);
    suite.jarPath = path_;
    if (jar_->archive().wasSalvaged()) suite.notes.emplace_back("the ZIP around the JAR is damaged");
    return suite;
}

Suite ArchiveFile::ownSuite() const {
    const ZipArchive& archive = jar_->archive();
    if (!archive.cutEntry().empty()) {
        refuseSuite(path_, fmt::format("the JAR is truncated or damaged (it breaks off inside {})",
                                       excerpt(readableText(archive.cutEntry()))));
    }
    Suite suite{.jarPath = path_, .jadPath = jad_.path, .jar = jar_};
    if (!jad_.problem.empty()) suite.notes.push_back(jad_.problem);
    if (archive.wasSalvaged()) {
        suite.notes.emplace_back("the JAR's directory is damaged or missing; using the entries that are whole");
    }
    if (!jar_->topFolder().empty()) {
        suite.notes.push_back(fmt::format("the JAR's files lie inside the folder {}; using that as its root",
                                          excerpt(readableText(jar_->topFolder()))));
    }
    const Attributes manifest = readManifest(*jar_, suite.notes);
    suite.attributes = manifest;
    for (const auto& [name, value] : jad_.attributes) suite.attributes[name] = value;
    suite.midlets = findMidlets(*jar_, jad_.attributes, manifest, suite.notes);
    if (suite.midlets.empty()) refuseNonMidlet(suite);
    return suite;
}

}  // namespace softkey::midp
