#include "ui/console/screens/dialogs.h"

#include "core/formats/pack/pack.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/packs.h"
#include "core/text/unicode.h"
#include "ui/console/app.h"
#include "ui/console/widgets/card.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

constexpr int kDialogColumns = 68;
constexpr std::size_t kLongestPath = 4096;

void drawDialog(Canvas& canvas, const Text& title, const Card& card,
                const std::vector<KeyHint>& hints)
{
    const Rect body = drawPage(canvas, title, hints);
    const int columns = std::min(body.width, kDialogColumns);
    card.draw(canvas, body.centred({columns, card.sizeWithin(canvas, columns).height}));
}

std::string pathAsMeant(std::string_view typed)
{
    std::string_view path = trimmed(typed);
    if (path.size() > 2 && path.front() == path.back()
        && std::string_view("\"'").contains(path.front())) {
        path = path.substr(1, path.size() - 2);
    }
    const std::string home = environmentVariable("HOME");
    return path.starts_with("~/") && !home.empty() ? home + std::string(path.substr(1))
                                                   : std::string(path);
}

} // namespace

void NoticeScreen::draw(Canvas& canvas)
{
    Card card;
    card.add(m_notice, style::kNotice);
    drawDialog(canvas, words::kNotice, card, {hint(Key::Enter, msg::kOk)});
}

void NoticeScreen::press(const Keystroke& stroke)
{
    if (stroke.isFresh()
        && (stroke.key == Key::Enter || stroke.key == Key::Space || stroke.key == Key::Escape)) {
        app().back();
    }
}

QuestionScreen::QuestionScreen(App& app, Text title, Text question,
                               std::vector<screens::Button> answers)
    : Screen(app)
    , m_title(std::move(title))
    , m_question(std::move(question))
    , m_answers(std::move(answers))
{
    app.dropEarlierKeys(); // A key that came before the question was seen is no answer to it.
}

void QuestionScreen::draw(Canvas& canvas)
{
    Card card;
    card.add(m_question, style::kStrong);
    card.add(Text("(" + idOf(m_answers.front().key) + "/" + idOf(m_answers.back().key) + ")"),
             style::kKey);
    std::vector<KeyHint> hints;
    addHints(hints, m_answers);
    drawDialog(canvas, m_title, card, hints);
}

void QuestionScreen::press(const Keystroke& stroke)
{
    const bool isAnswer = std::ranges::count(m_answers, stroke.key, &screens::Button::key) > 0;
    if (stroke.key == Key::Escape || (isAnswer && stroke.isFresh())) {
        app().back();
        screens::pressButton(m_answers, stroke.key);
    }
}

PromptScreen::PromptScreen(App& app, Text title, Text question, TextField field, Answered answered)
    : Screen(app)
    , m_title(std::move(title))
    , m_question(std::move(question))
    , m_field(std::move(field))
    , m_answered(std::move(answered))
{
}

void PromptScreen::draw(Canvas& canvas)
{
    Card card;
    card.add(m_question, style::kStrong);
    card.add(m_field);
    drawDialog(canvas, m_title, card,
               {hint(Key::Enter, msg::kOk), hint(Key::Escape, msg::kCancel)});
}

void PromptScreen::press(const Keystroke& stroke)
{
    if (stroke.key == Key::Enter && stroke.isFresh()) {
        app().back();
        m_answered(m_field.text());
    } else if (stroke.key == Key::Escape) {
        app().back();
    } else {
        m_field.press(stroke);
    }
}

void PromptScreen::paste(const std::string& text)
{
    for (const char32_t character : toUtf32(text.substr(0, text.find('\n')))) {
        m_field.press(Keystroke::typing(character));
    }
}

void PasteScreen::paste(const std::string& text)
{
    app().back();
    m_pasted(m_text + text);
}

void PasteScreen::draw(Canvas& canvas)
{
    Card card;
    card.add(message("Paste a map, a pack or a recording into this terminal, then press F2."),
             style::kStrong);
    card.add(plural("%1 line so far", "%1 lines so far")(m_lines), style::kFaint);
    drawDialog(canvas, msg::packs::kPaste, card,
               {hint(Key::F2, msg::kOk), hint(Key::Escape, msg::kCancel)});
}

void PasteScreen::press(const Keystroke& stroke)
{
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (stroke.key == Key::F2) {
        paste({});
    } else if (m_text.size() <= kMaxPackBytes) {
        m_text += stroke.text();
        m_lines += stroke.key == Key::Enter ? 1 : 0;
    }
}

void KeyScreen::draw(Canvas& canvas)
{
    Card card;
    card.add(msg::kPressAKey, style::kStrong);
    drawDialog(canvas, m_title, card, {hint(Key::Escape, msg::kCancel)});
}

void KeyScreen::press(const Keystroke& stroke)
{
    if (stroke.key == Key::Escape) {
        app().back();
    } else if (stroke.key && stroke.isFresh() && Keymap::isBindable(*stroke.key)) {
        app().back();
        m_chosen(*stroke.key);
    }
}

void askForPath(App& app, const Text& title, const Text& question,
                const std::filesystem::path& suggestion, const screens::Dialogs::FileHandler& use)
{
    app.openDialog<PromptScreen>(title, question, TextField(utf8Of(suggestion), kLongestPath),
                                 [use](const std::string& typed) {
                                     if (const std::string path = pathAsMeant(typed);
                                         !path.empty()) {
                                         use(absolutePath(pathFromUtf8(path)));
                                     }
                                 });
}

} // namespace snake::console
