#pragma once

#include "core/screens/descriptions.h"
#include "core/screens/dialogs.h"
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

/// Each answer has a letter, so that a held Enter cannot give one. Esc gives none.
class QuestionScreen final : public Screen {
public:
    QuestionScreen(App& app, Text title, Text question, std::vector<screens::Button> answers);

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;
    [[nodiscard]] bool takesOnlyLoneKeys() const override { return true; }

private:
    Text m_title;
    Text m_question;
    std::vector<screens::Button> m_answers;
};

class PromptScreen final : public Screen {
public:
    using Answered = std::function<void(const std::string&)>;

    PromptScreen(App& app, Text title, Text question, TextField field, Answered answered);

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

    void paste(const std::string& text) override;

private:
    Text m_title;
    Text m_question;
    TextField m_field;
    Answered m_answered;
};

/// Takes many lines. Some terminals send a paste as keys, so neither Enter nor Tab can end it.
class PasteScreen final : public Screen {
public:
    PasteScreen(App& app, PromptScreen::Answered pasted) : Screen(app), m_pasted(std::move(pasted))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

    void paste(const std::string& text) override;

private:
    PromptScreen::Answered m_pasted;
    std::string m_text;
    int m_lines = 0;
};

/// Listens for a key to bind.
class KeyScreen final : public Screen {
public:
    KeyScreen(App& app, Text title, std::function<void(Key)> chosen)
        : Screen(app)
        , m_title(std::move(title))
        , m_chosen(std::move(chosen))
    {
    }

    void draw(Canvas& canvas) override;
    void press(const Keystroke& stroke) override;

private:
    Text m_title;
    std::function<void(Key)> m_chosen;
};

/// Asks for a file's path, which may be pasted in quotes or start with `~/`.
void askForPath(App& app, const Text& title, const Text& question,
                const std::filesystem::path& suggestion, const screens::Dialogs::FileHandler& use);

} // namespace snake::console
