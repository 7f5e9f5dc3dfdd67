#include "ui/console/screens/dialogs.h"

#include "core/platform/system.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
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
        app().close();
    }
}

ConfirmScreen::ConfirmScreen(App& app, Text title, Text question, std::function<void()> confirmed)
    : Screen(app)
    , m_title(std::move(title))
    , m_question(std::move(question))
    , m_confirmed(std::move(confirmed))
{
}

void ConfirmScreen::draw(Canvas& canvas)
{
    Card card;
    card.add(m_question, style::kStrong);
    card.add(Text("(Y/N)"), style::kKey);
    drawDialog(canvas, m_title, card,
               {hint(keyFor('Y'), words::kYes), hint(keyFor('N'), words::kNo)});
}

void ConfirmScreen::press(const Keystroke& stroke)
{
    if (stroke.key == keyFor('Y') && stroke.isFresh()) {
        app().close();
        m_confirmed();
    } else if (stroke.key == keyFor('N') || stroke.key == Key::Escape) {
        app().close();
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
        app().close();
        m_answered(m_field.text());
    } else if (stroke.key == Key::Escape) {
        app().close();
    } else {
        m_field.press(stroke);
    }
}

void askForPath(App& app, Text title, Text question, std::string_view suggestion,
                PromptScreen::Answered answered)
{
    app.open<PromptScreen>(std::move(title), std::move(question),
                           TextField(suggestion, kLongestPath),
                           [answered = std::move(answered)](const std::string& typed) {
                               if (const std::string path = pathAsMeant(typed); !path.empty()) {
                                   answered(path);
                               }
                           });
}

} // namespace snake::console
