#include "vm/value_path.h"

#include <fmt/core.h>

#include <charconv>

#include "base/text.h"
#include "vm/vm.h"

namespace softkey::vm {
namespace {

struct PathStep {
    bool isElement = false;
    std::string name;
    // Of the element, or of the field among those of its name, from 0.
    uint32_t index = 0;
};

struct ParsedPath {
    bool startsAtAnchor = false;
    std::string className;
    std::vector<PathStep> steps;
};

bool isPlainInPath(char c) {
    return isAsciiAlphanumeric(c) || c == '_' || c == '$' || c == '/';
}

std::string escapedName(std::string_view name) {
    std::string text;
    for (const char c : name) {
        text += isPlainInPath(c) ? std::string(1, c) : fmt::format("%{:02X}", static_cast<uint8_t>(c));
    }
    return text;
}

class PathParser {
public:
    explicit PathParser(std::string_view text) : rest_(text) {}

    std::optional<ParsedPath> parse() {
        if (rest_.size() > kLongestValuePath) return std::nullopt;
        ParsedPath path;
        path.startsAtAnchor = take('@');
        if (!takeName(path.className) || !rest_.starts_with('.')) return std::nullopt;
        while (!rest_.empty()) {
            if (!takeStep(path.steps.emplace_back())) return std::nullopt;
        }
        return path;
    }

private:
    bool take(char wanted) {
        if (!rest_.starts_with(wanted)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    bool takeNumber(uint32_t& number, int base = 10, size_t mostDigits = std::string_view::npos) {
        const std::string_view digits = rest_.substr(0, mostDigits);
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
        rest_.remove_prefix(end - digits.data());
        return error == std::errc();
    }

    bool takeName(std::string& name) {
        while (!rest_.empty() && (isPlainInPath(rest_[0]) || rest_[0] == '%')) {
            uint32_t byte = static_cast<uint8_t>(rest_[0]);
            rest_.remove_prefix(1);
            if (byte == '%' && !takeNumber(byte, 16, 2)) return false;
            name += static_cast<char>(byte);
        }
        return !name.empty();
    }

    bool takeStep(PathStep& step) {
        step.isElement = take('[');
        if (step.isElement) return takeNumber(step.index) && take(']');
        if (!take('.') || !takeName(step.name)) return false;
        return !take('~') || (takeNumber(step.index) && step.index-- > 0);
    }

    std::string_view rest_;
};

std::optional<Holder> findRoot(const Reflection& look, const ParsedPath& path) {
    const Class* type = look.findGuestClass(path.className);
    // Whether a class is loaded is not guest state, but whether it has begun to initialise is.
    if (!type || !look.hasStatics(*type)) return std::nullopt;
    if (!path.startsAtAnchor) return Holder{type};
    for (const Ref anchor : look.anchors()) {
        if (look.classOf(anchor) == type) return Holder{type, anchor};
    }
    return std::nullopt;
}

std::optional<size_t> findMember(const Reflection& look, Holder holder, const PathStep& step) {
    if (step.isElement != holder.isArray()) return std::nullopt;
    if (step.isElement) return step.index < look.memberCount(holder) ? std::optional<size_t>(step.index) : std::nullopt;
    const std::vector<const Field*>& fields = look.fieldsOf(holder);
    for (size_t index = 0, namesakes = 0; index < fields.size(); ++index) {
        if (fields[index]->info->name == step.name && namesakes++ == step.index) return index;
    }
    return std::nullopt;
}

}  // namespace

bool isValuePath(std::string_view path) {
    return PathParser(path).parse().has_value();
}

std::string pathRootOf(Holder holder) {
    return (holder.object == kNull ? "" : "@") + escapedName(holder.type->name);
}

std::string pathStepOf(const Reflection& look, Holder holder, size_t member) {
    if (holder.isArray()) return fmt::format("[{}]", member);
    const std::vector<const Field*>& fields = look.fieldsOf(holder);
    const std::string_view name = fields[member]->info->name;
    const auto namesakes = std::ranges::count_if(std::span(fields).first(member),
                                                 [name](const Field* each) { return each->info->name == name; });
    return "." + escapedName(name) + (namesakes > 0 ? fmt::format("~{}", namesakes + 1) : "");
}

bool isAssignable(const Reflection& look, Holder holder, size_t member) {
    if (holder.isArray()) return !holder.type->elementClass;
    const Field& field = *look.fieldsOf(holder)[member];
    return !field.owner->isLibrary && !isReferenceType(field.info->descriptor);
}

std::optional<Variable> findValue(const Reflection& look, std::string_view path) {
    const std::optional<ParsedPath> parsed = PathParser(path).parse();
    if (!parsed) return std::nullopt;
    Holder holder = findRoot(look, *parsed).value_or(Holder());
    for (const PathStep& step : parsed->steps) {
        const std::optional<size_t> member = holder.type ? findMember(look, holder, step) : std::nullopt;
        if (!member) break;
        const Variable variable = look.member(holder, *member);
        if (&step == &parsed->steps.back() && isAssignable(look, holder, *member)) return variable;
        holder = look.holderOf(variable.read().object());
    }
    return std::nullopt;
}

bool assignValue(Vm& vm, std::string_view path, std::string_view text) {
    const std::optional<Variable> variable = findValue(Reflection(vm.machine()), path);
    if (!variable) return false;
    const std::optional<Value> value = Value::parse(variable->type(), text);
    if (value) variable->write(*value);
    return value.has_value();
}

}  // namespace softkey::vm
