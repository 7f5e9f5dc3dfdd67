#pragma once

#include "ui/console/screen.h"
#include "ui/console/widgets/text_field.h"

#include <functional>

// Screens that say or ask one thing. Each has closed by the time that it passes its answer on.

namespace snake::console {

class NoticeScreen final : public Screen {
public:
    NoticeScreen(App& app, Text notice) : Screen(app), m_notice(std::move(notice)) {}

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    Text m_notice;
};

/// Only Y says yes, so that a held Enter cannot.
class ConfirmScreen final : public Screen {
public:
    ConfirmScreen(App& app, Text title, Text question, std::function<void()> confirmed);

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    Text m_title;
    Text m_question;
    std::function<void()> m_confirmed;
};

class PromptScreen final : public Screen {
public:
    using Answered = std::function<void(const std::string&)>;

    PromptScreen(App& app, Text title, Text question, TextField field, Answered answered);

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    Text m_title;
    Text m_question;
    TextField m_field;
    Answered m_answered;
};

/// Asks for a file's path, which may be pasted in quotes or start with `~/`. UTF-8.
void askForPath(App& app, Text title, Text question, std::string_view suggestion,
                PromptScreen::Answered answered);

} // namespace snake::console
