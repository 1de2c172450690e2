#pragma once

// A wall around a process that plays games, for the case that a game takes it over through a fault in a codec.

#include <string>
#include <vector>

namespace softkey {

// What a process can still reach inside the wall, besides the files that it has open and the system's libraries. It can
// never start a program. A path that leads nowhere is passed over.
struct Sandbox {
    // Files, and folders with all that they hold.
    std::vector<std::string> readable;
    // It can read, write and remove all below these. They are made if need be.
    std::vector<std::string> ownFolders;
    // Files that it will write. Since a file is replaced through a draft, this opens their folders to writing too.
    std::vector<std::string> outputs;
    // Whether it needs a ScratchFolder.
    bool usesScratch = false;
    bool usesNetwork = false;
    // Empty unless it uses OpenGL. Compiled shaders are code, so they are kept apart from those of other programs.
    std::string shaderCache;
};

// False on Windows, and where the user has set SOFTKEY_NO_SANDBOX.
bool wantsSandbox();

// What this kernel lacks of the wall, as a clause. It is empty if nothing is missing, or no sandbox is wanted.
std::string whySandboxIsWeak();

// Puts this process inside for good, as far as the kernel can. The process must not have started a thread yet.
void enterSandbox(Sandbox sandbox);

}  // namespace softkey
