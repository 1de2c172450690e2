#include "midp/suite/scan.h"

#include <algorithm>
#include <deque>
#include <set>

#include "base/first_bytes.h"
#include "base/os/error_text.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "midp/suite/archive_file.h"
#include "midp/suite/suite_files.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

enum class FileKind { Archive, Descriptor, Other };

// By the name if that tells, and otherwise by how the file starts.
FileKind kindOfFile(const std::string& path) {
    if (hasExtension(path, ".jad")) return FileKind::Descriptor;
    for (const char* extension : {".jar", ".zip", ".rar", ".7z", ".tar"}) {
        if (hasExtension(path, extension)) return FileKind::Archive;
    }
    constexpr size_t kSearchedStart = 64 << 10;
    const std::string start(asText(firstBytesOf(path, kSearchedStart)));
    if (start.find("PK\3\4") != std::string::npos) return FileKind::Archive;
    const bool namesJar =
        start.find("MIDlet-Jar-URL") != std::string::npos && !jarNamedBy(parseAttributes(start)).empty();
    return namesJar ? FileKind::Descriptor : FileKind::Other;
}

bool isInside(const fs::path& inner, const fs::path& outer) {
    return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

class Scanner {
public:
    Scanner(std::string place, const ScanRequest& request) : place_(std::move(place)), request_(request) {}

    void scan() {
        std::error_code error;
        if (!fs::is_directory(toPath(place_), error)) {
            const bool isArchive =
                fs::is_regular_file(toPath(place_), error) && kindOfFile(place_) == FileKind::Archive;
            return isArchive ? takeArchive(place_)
                             : attempt(place_, [this] { request_.found(place_, openSuite(place_)); });
        }
        root_ = realPath(toPath(place_), error);
        takeFolder(toPath(place_));
        // Links come last, so that a game is known by its own path where the scan reaches that.
        for (; !linkedFolders_.empty(); linkedFolders_.pop_front()) takeFolder(linkedFolders_.front());
    }

private:
    void takeFolder(const fs::path& folder) {
        std::error_code error;
        const fs::path real = realPath(folder, error);
        if (!folders_.insert(real).second) return;
        if (real != root_ && isInside(root_, real))
            return request_.skipped(pathText(folder), "it links to a folder above");
        std::set<fs::path> paths;
        for (fs::directory_iterator walk(folder, error); walk != fs::end(walk); walk.increment(error)) {
            paths.insert(walk->path());
        }
        if (error) request_.skipped(pathText(folder), "cannot read it: " + errorText(error));
        for (const fs::path& path : paths) {
            if (request_.stop.stop_requested()) return;
            const std::string name = pathText(path.filename());
            // macOS leaves "._NAME" beside each file that it copies.
            if (!name.starts_with(request_.takesHidden ? "._" : ".")) takePath(path);
        }
    }

    void takePath(const fs::path& path) {
        std::error_code error;
        const fs::file_status status = fs::status(path, error);
        if (error) return request_.skipped(pathText(path), "cannot read it: " + errorText(error));
        if (fs::is_directory(status))
            return fs::is_symlink(path, error) ? linkedFolders_.push_back(path) : takeFolder(path);
        if (!fs::is_regular_file(status)) return;
        const FileKind kind = kindOfFile(pathText(path));
        if (kind == FileKind::Archive) takeArchive(pathText(path));
        if (kind == FileKind::Descriptor) takeDescriptor(pathText(path));
    }

    void takeArchive(const std::string& path) {
        attempt(path, [&] { takeOpened(ArchiveFile::withJadBeside(path, readSuiteFile(path))); });
    }

    void takeOpened(const ArchiveFile& file) {
        const std::vector<std::string>& members = file.members();
        if (members.size() > 1 && !file.jar().archive().cutEntry().empty()) {
            request_.skipped(file.path() + "/" + file.jar().archive().cutEntry(), "the ZIP breaks off there");
        }
        if (members.size() <= 1) {
            try {
                return request_.found(file.path(), file.toSuite());
            } catch (const SeveralGamesError&) {
                // Its one member is a ZIP of many.
            }
        }
        for (const std::string& member : members) {
            if (request_.stop.stop_requested()) return;
            if (file.hasUnpackedTooMuch()) return request_.skipped(file.path(), "the rest of it unpacks to too much");
            attempt(file.path() + "/" + member, [&] { takeOpened(file.openMember(member)); });
        }
    }

    // A JAD that is read with its JAR is not a second game.
    void takeDescriptor(const std::string& path) {
        std::error_code error;
        if (hasExtension(path, ".jad") && fs::exists(toPath(path).replace_extension(".jar"), error)) return;
        attempt(path, [&] {
            const Suite suite = openSuite(path);
            if (suite.jadPath.empty() || findJadBeside(toPath(suite.jarPath)) != toPath(path))
                request_.found(path, suite);
        });
    }

    void attempt(const std::string& path, const std::function<void()>& open) {
        if (!request_.wants(path)) return;
        try {
            open();
        } catch (const SuiteError& error) {
            std::string cause = error.what();
            if (const std::string start = printable(path) + ": "; cause.starts_with(start))
                cause.erase(0, start.size());
            complain(path, cause);
        } catch (const std::bad_alloc&) {
            complain(path, "there is not enough memory to open it");
        }
    }

    void complain(const std::string& path, const std::string& cause) const {
        if (path == place_ || hasExtension(path, ".jar")) return request_.refused(path, cause);
        request_.skipped(path, cause);
    }

    const std::string place_;
    const ScanRequest& request_;
    fs::path root_;
    std::set<fs::path> folders_;
    std::deque<fs::path> linkedFolders_;
};

}  // namespace

void scanForGames(const std::string& place, const ScanRequest& request) {
    Scanner(place, request).scan();
}

}  // namespace softkey::midp
