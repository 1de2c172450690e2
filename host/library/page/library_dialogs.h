#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>

#include "host/desktop/dialog.h"
#include "host/library/page/view_settings.h"

namespace softkey::host {

// Asks for a line of text. `withKeys` adds keys on the screen, for a controller.
std::unique_ptr<Dialog> textDialog(std::string title, std::string text, std::string hint, bool withKeys,
                                   std::function<void(const std::string& text)> take);

// The shelf, the filters, the order and the layout. It changes them as they are chosen.
std::unique_ptr<Dialog> viewDialog(Query& query, ViewSettings& settings, bool searchesWithKeys);

// Has the player choose among the builds of the title that this path is of.
std::unique_ptr<Dialog> buildsDialog(Collection& collection, const std::string& path,
                                     std::function<void(const std::string& path)> take);

std::unique_ptr<Dialog> skippedDialog(const std::set<std::string>& lines);

}  // namespace softkey::host
