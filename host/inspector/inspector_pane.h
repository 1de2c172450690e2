#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace softkey::host {

class Desktop;
class Phone;
class Run;

// The pane beside a game that looks inside it. It also keeps the game's cheats in force while it is closed.
class InspectorPane {
public:
    static constexpr float kWidthInEms = 37;

    InspectorPane(Desktop& desktop, Run& run, std::function<std::vector<std::string>()> readLog);
    ~InspectorPane();

    bool isOpen() const { return isOpen_; }
    void setOpen(bool isOpen) { isOpen_ = isOpen; }
    // The keyboard is then the pane's.
    bool isTyping() const;

    // Call it before the phones run.
    void applyCheats();
    // Whether it is time to draw it again.
    bool hasNews() const;
    // Fills the right of the window, from this height down.
    void draw(Phone& phone, float top);

private:
    class Contents;

    std::unique_ptr<Contents> contents_;
    bool isOpen_ = false;
};

}  // namespace softkey::host
