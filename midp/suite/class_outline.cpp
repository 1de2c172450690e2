#include "midp/suite/class_outline.h"

#include "vm/classfile/class_file.h"

namespace softkey::midp {

std::optional<ClassOutline> outlineClass(const Jar& jar, std::string_view name) {
    try {
        const vm::ClassFile file(jar.readClass(name).value_or(Bytes{}));
        ClassOutline outline{std::string(file.name), std::string(file.superName), file.access.isAbstract()};
        // Any number of constants may name one long text.
        std::vector<bool> taken(file.constantCount());
        for (unsigned index = 1; index < file.constantCount(); ++index) {
            const vm::Constant& constant = file.constant(index);
            // Obfuscators leave junk in constants that are never used.
            if (constant.tag != vm::ConstantTag::Class || constant.first == 0 || constant.first >= file.constantCount())
                continue;
            if (taken[constant.first]) continue;
            taken[constant.first] = true;
            const std::string_view used = file.constant(constant.first).text;
            if (!used.empty() && !used.starts_with('[')) outline.referencedClasses.emplace_back(used);
        }
        return outline;
    } catch (const ZipError&) {
        return std::nullopt;
    } catch (const vm::JavaError&) {
        return std::nullopt;
    }
}

}  // namespace softkey::midp
