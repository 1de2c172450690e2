#pragma once

#include <string_view>

namespace softkey {

// Throws ZipError for an archive that libzip would take too long or too much memory to open. It takes in the whole
// directory before it can be asked anything, so this goes by the marks that start the directory's rows and its end.
void checkZipDirectory(std::string_view archive);

}  // namespace softkey
