#include "host/window/play.h"

#include <fmt/core.h>

#include "host/run/transport.h"
#include "host/session/keypads.h"
#include "host/window/phone_views.h"
#include "host/window/speaker.h"

namespace softkey::host {
namespace {

using midp::Key;

struct KeyBinding {
    SDL_Scancode scancode;
    Key key;
    // It types a character when a text field has the focus.
    bool types = true;
};

constexpr KeyBinding kKeyBindings[] = {
    {SDL_SCANCODE_UP, Key::Up, false},
    {SDL_SCANCODE_DOWN, Key::Down, false},
    {SDL_SCANCODE_LEFT, Key::Left, false},
    {SDL_SCANCODE_RIGHT, Key::Right, false},
    {SDL_SCANCODE_RETURN, Key::Fire, false},
    {SDL_SCANCODE_KP_ENTER, Key::Fire, false},
    {SDL_SCANCODE_F2, Key::Soft1, false},
    {SDL_SCANCODE_F3, Key::Soft2, false},
    {SDL_SCANCODE_BACKSPACE, Key::Clear, false},
    {SDL_SCANCODE_SPACE, Key::Fire},
    {SDL_SCANCODE_Q, Key::Soft1},
    {SDL_SCANCODE_W, Key::Soft2},
    {SDL_SCANCODE_E, Key::Star},
    {SDL_SCANCODE_R, Key::Pound},
    {SDL_SCANCODE_KP_MULTIPLY, Key::Star},
    {SDL_SCANCODE_KP_DIVIDE, Key::Pound},
    {SDL_SCANCODE_0, Key::Num0},
    {SDL_SCANCODE_1, Key::Num1},
    {SDL_SCANCODE_2, Key::Num2},
    {SDL_SCANCODE_3, Key::Num3},
    {SDL_SCANCODE_4, Key::Num4},
    {SDL_SCANCODE_5, Key::Num5},
    {SDL_SCANCODE_6, Key::Num6},
    {SDL_SCANCODE_7, Key::Num7},
    {SDL_SCANCODE_8, Key::Num8},
    {SDL_SCANCODE_9, Key::Num9},
    // A phone has 1 2 3 in the top row, where a PC's number pad has 7 8 9.
    {SDL_SCANCODE_KP_7, Key::Num1},
    {SDL_SCANCODE_KP_8, Key::Num2},
    {SDL_SCANCODE_KP_9, Key::Num3},
    {SDL_SCANCODE_KP_4, Key::Num4},
    {SDL_SCANCODE_KP_5, Key::Num5},
    {SDL_SCANCODE_KP_6, Key::Num6},
    {SDL_SCANCODE_KP_1, Key::Num7},
    {SDL_SCANCODE_KP_2, Key::Num8},
    {SDL_SCANCODE_KP_3, Key::Num9},
    {SDL_SCANCODE_KP_0, Key::Num0},
};

class Player {
public:
    Player(Window& window, Run& run)
        : window_(window),
          run_(run),
          session_(run.session()),
          transport_(run),
          keypads_(session_),
          views_(window, session_) {
        if (!speaker_.problem().empty()) tell(speaker_.problem());
        showNotice({});
        window_.show(views_.naturalSize().x, views_.naturalSize().y);
    }

    void play() {
        while (!isClosed_ && !run_.hasEnded()) {
            SDL_Event event;
            const auto idle = static_cast<int>(transport_.idleTime().count());
            for (bool has = SDL_WaitEventTimeout(&event, idle); has; has = SDL_PollEvent(&event)) handle(event);
            if (transport_.takeJump()) keypads_.resynchronise();
            transport_.advance();
            keypads_.update();
            speaker_.play(transport_.sound());
            if (views_.refresh() || needsDrawing_) views_.draw(focus_);
            needsDrawing_ = false;
        }
    }

private:
    void handle(const SDL_Event& event) {
        switch (event.type) {
            case SDL_QUIT: isClosed_ = true; break;
            case SDL_WINDOWEVENT: needsDrawing_ = true; break;
            case SDL_KEYDOWN:
            case SDL_KEYUP:
                if (!event.key.repeat) handleKey(event.key.keysym.scancode, event.type == SDL_KEYDOWN);
                break;
            case SDL_TEXTINPUT:
                if (wantsText()) session_.send(focus_, Input::ofText(event.text.text));
                break;
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP:
                if (event.button.button != SDL_BUTTON_LEFT) break;
                touch(event.button.state ? Input::Kind::PointerDown : Input::Kind::PointerUp, event.button.x,
                      event.button.y);
                break;
            case SDL_MOUSEMOTION: touch(Input::Kind::PointerMove, event.motion.x, event.motion.y); break;
            default: break;
        }
    }

    void handleKey(SDL_Scancode scancode, bool down) {
        for (const KeyBinding& binding : kKeyBindings) {
            if (binding.scancode == scancode && !(down && binding.types && wantsText()))
                keypads_.set(focus_, binding.key, down);
        }
        if (scancode == SDL_SCANCODE_F7) showNotice(transport_.setRewinding(down));
        if (scancode == SDL_SCANCODE_F8) showNotice(transport_.setFastForward(down));
        if (!down) return;
        switch (scancode) {
            case SDL_SCANCODE_TAB: return focusOn(focus_ % session_.phoneCount() + 1);
            case SDL_SCANCODE_F4: return showNotice(transport_.setSlowMotion(!transport_.isSlowMotion()));
            case SDL_SCANCODE_F5: return showNotice(transport_.takeCheckpoint());
            case SDL_SCANCODE_F6: return showNotice(transport_.restoreCheckpoint());
            case SDL_SCANCODE_F9: return showNotice(transport_.setPaused(!transport_.isPaused()));
            case SDL_SCANCODE_F10: return showNotice(transport_.stepFrame());
            default: return;
        }
    }

    void touch(Input::Kind kind, int x, int y) {
        const SDL_Point pixel = window_.toPixels(x, y);
        if (kind == Input::Kind::PointerDown) {
            if (!views_.phoneAt(pixel)) return;
            focusOn(views_.phoneAt(pixel));
        }
        const SDL_Point point = views_.toScreen(focus_, pixel);
        const auto last = session_.phone(focus_).touch();
        if (kind != Input::Kind::PointerDown && !last) return;
        if (kind == Input::Kind::PointerMove && last == std::pair(point.x, point.y)) return;
        session_.send(focus_, Input::ofPointer(kind, point.x, point.y));
    }

    void focusOn(int phone) {
        if (phone != focus_) keypads_.releaseAll();
        focus_ = phone;
        needsDrawing_ = true;
    }

    bool wantsText() { return midp::screenSummary(session_.phone(focus_).vm()).wantsText; }

    void showNotice(const std::string& notice) {
        const std::string name = session_.phone(1).setup().game->suite.name();
        SDL_SetWindowTitle(window_.handle(),
                           fmt::format("{} - Softkey{}{}", name, notice.empty() ? "" : " - ", notice).c_str());
    }

    Window& window_;
    Run& run_;
    Session& session_;
    Transport transport_;
    Keypads keypads_;
    PhoneViews views_;
    Speaker speaker_;
    int focus_ = 1;
    bool needsDrawing_ = true;
    bool isClosed_ = false;
};

}  // namespace

int playInWindow(RunOptions options) {
    // A bad file is the more useful thing to hear about when there is also no display.
    for (const std::string& game : options.games) midp::openSuite(game);
    Window window;
    Run run(std::move(options));
    Player(window, run).play();
    return run.finish();
}

}  // namespace softkey::host
