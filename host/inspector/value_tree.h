#pragma once

// Rows that show Java values, and open into their fields and elements. They go in a table of a name and a value.
// Under a path, as vm/value_path.h describes, a number can be chosen; an empty one stands for none.

#include "host/inspector/tab.h"

namespace softkey::host::inspector {

std::string classNameOf(const vm::Class& type);
void drawValue(Subject& subject, uint64_t id, std::string_view name, vm::Value value, const std::string& path = {});
void drawMembers(Subject& subject, vm::Holder holder, const std::string& path);

}  // namespace softkey::host::inspector
