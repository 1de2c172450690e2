#include "base/os/files.h"

#include <cstddef>
#include <cstdio>

#include "base/os/paths.h"
#include "base/os/read_chunks.h"
#include "base/os/windows/win32.h"

namespace softkey {
namespace {

bool isFolder(const std::wstring& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

// Other writers, readers and virus scanners each hold a file for a moment, and Windows refuses instead of waiting.
template <class Attempt>
bool whileBusy(Attempt attempt) {
    constexpr int kMostAttempts = 1000;
    for (int attempts = 1; !attempt(); ++attempts) {
        const DWORD error = GetLastError();
        if (attempts == kMostAttempts || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
            return false;
        Sleep(5);
    }
    return true;
}

// Through the handle, so that no other writer can take the draft in between.
bool renameOpenFile(const FileDescriptor& file, const std::wstring& name) {
    Bytes buffer(sizeof(FILE_RENAME_INFO) + name.size() * sizeof(wchar_t));
    auto* const request = reinterpret_cast<FILE_RENAME_INFO*>(buffer.data());
    request->ReplaceIfExists = TRUE;
    request->FileNameLength = name.size() * sizeof(wchar_t);
    name.copy(reinterpret_cast<wchar_t*>(buffer.data() + offsetof(FILE_RENAME_INFO, FileName)), name.size());
    return SetFileInformationByHandle(win32::handleOf(file), FileRenameInfo, request, buffer.size());
}

// Scripts that were written on Linux name these.
FILE* standardStreamNamed(const std::string& path) {
    return path == "/dev/stdout" ? stdout : path == "/dev/stderr" ? stderr : nullptr;
}

void writeInPlace(const std::string& path, std::string_view content) {
    if (FILE* const stream = standardStreamNamed(path)) {
        if (std::fwrite(content.data(), 1, content.size(), stream) != content.size() || std::fflush(stream) != 0)
            throwFileError(path, "write", std::make_error_code(std::errc::io_error));
        return;
    }
    const FileDescriptor file = win32::openFile(win32::widen(path), GENERIC_WRITE, win32::kShareAll, OPEN_EXISTING);
    if (!file.writeAll(content)) throwFileError(path, "write", win32::lastError());
}

}  // namespace

bool standsForOpenFile(const std::string& path) {
    // Windows puts this before the name of a device or a pipe.
    return standardStreamNamed(path) || absolutePath(toPath(path)).native().starts_with(LR"(\\.\)");
}

Bytes readFile(const std::string& path, size_t maxSize) {
    const std::wstring name = win32::widen(path);
    if (isFolder(name)) throwFileError(path, "read", std::make_error_code(std::errc::is_a_directory));
    const FileDescriptor file = win32::openFile(name, GENERIC_READ, win32::kShareAll, OPEN_EXISTING);
    if (!file) throwFileError(path, "read", win32::lastError());
    return readChunks(path, maxSize, [&](std::span<uint8_t> chunk) {
        DWORD count = 0;
        const bool succeeded = ReadFile(win32::handleOf(file), chunk.data(), chunk.size(), &count, nullptr);
        if (!succeeded && GetLastError() != ERROR_BROKEN_PIPE) throwFileError(path, "read", win32::lastError());
        return size_t{count};
    });
}

void prepareToWrite(const std::string& path) {
    if (standsForOpenFile(path)) return;
    const std::filesystem::path file = absolutePath(toPath(path));
    std::error_code error;
    if (!isFolder(file.parent_path())) std::filesystem::create_directories(file.parent_path(), error);
    if (error && !isFolder(file.parent_path())) throwFileError(path, "write", error);
    if (isFolder(file)) throwFileError(path, "write", std::make_error_code(std::errc::is_a_directory));
    // Only opening tells what the rights allow. To write to a folder is to add a file to it.
    const bool exists = GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES;
    if (!exists && GetLastError() != ERROR_FILE_NOT_FOUND) throwFileError(path, "write", win32::lastError());
    const FileDescriptor trial = win32::openFile(exists ? file : file.parent_path(), FILE_WRITE_DATA, win32::kShareAll,
                                                 OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!trial && GetLastError() == ERROR_ACCESS_DENIED) throwFileError(path, "write", win32::lastError());
}

void writeFile(const std::string& path, std::string_view content) {
    if (standsForOpenFile(path)) return writeInPlace(path, content);
    prepareToWrite(path);
    std::error_code isNew;
    std::wstring target = realPath(toPath(path), isNew);
    if (isNew) target = absolutePath(toPath(path));
    // No other writer can open a draft that is in use, and one that a dead writer left is simply emptied.
    FileDescriptor draft;
    const auto createDraft = [&] {
        draft = win32::openFile(target + L".softkey.tmp", GENERIC_WRITE | DELETE, FILE_SHARE_READ, CREATE_ALWAYS);
        return static_cast<bool>(draft);
    };
    if (!whileBusy(createDraft)) throwFileError(path, "write", win32::lastError());
    if (draft.writeAll(content) && FlushFileBuffers(win32::handleOf(draft)) &&
        whileBusy([&] { return renameOpenFile(draft, target); })) {
        return;
    }
    const std::error_code error = win32::lastError();
    FILE_DISPOSITION_INFO discard{TRUE};
    SetFileInformationByHandle(win32::handleOf(draft), FileDispositionInfo, &discard, sizeof discard);
    throwFileError(path, "write", error);
}

}  // namespace softkey
