#pragma once

#include "core/screens/navigator.h"
#include "core/screens/pages/play_page.h"
#include "tests/support/press_key.h"
#include "tests/support/scratch_folder.h"

#include <stdexcept>

namespace snake::test {

/// A front end that draws nothing. It keeps what it is told, and lets a test pick by label.
class ScriptedFrontEnd final : public screens::FrontEnd, public screens::Dialogs {
public:
    ScriptedFrontEnd()
    {
        profile.changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
    }

    [[nodiscard]] screens::Place place() const { return navigator.top().place(); }

    template <typename Description>
    [[nodiscard]] const Description& shown() const
    {
        return dynamic_cast<screens::DescribedPage<Description>&>(navigator.top()).description();
    }

    [[nodiscard]] screens::PlayPage& game() const
    {
        return dynamic_cast<screens::PlayPage&>(navigator.top());
    }

    [[nodiscard]] screens::Row row(const Text& label) const
    {
        for (const screens::Section& section : shown<screens::Menu>().sections) {
            if (const auto row = std::ranges::find(section.rows, label, &screens::Row::label);
                row != section.rows.end()) {
                return *row;
            }
        }
        throw std::runtime_error("no row says " + label.in(Language::English));
    }

    [[nodiscard]] screens::LibraryPage& library() const
    {
        return dynamic_cast<screens::LibraryPage&>(navigator.top());
    }

    /// Each selects in the library by the English name.
    screens::LibraryCard shelf(std::string_view name) const
    {
        return select(library().description().shelves, name);
    }
    screens::LibraryCard card(std::string_view name) const
    {
        return select(library().description().cards, name);
    }

    void playCard(std::string_view name) const
    {
        card(name);
        screens::pressButton(library().description().cards.buttons, Key::Enter);
    }

    /// The control of a field that is shown.
    template <typename Control>
    [[nodiscard]] static Control control(const screens::Form& form, const Text& label)
    {
        const auto field = std::ranges::find(form, label, &screens::Field::label);
        if (field == form.end() || !field->isShown) {
            throw std::runtime_error("no field says " + label.in(Language::English));
        }
        return std::get<Control>(field->control);
    }

    template <typename Control>
    [[nodiscard]] Control field(const Text& label) const
    {
        return control<Control>(shown<screens::FormSheet>().form, label);
    }

    /// Chooses a picture on the page of a new game.
    void pick(const Text& name) const
    {
        for (const screens::Shelf& shelf : shown<screens::FormSheet>().shelves) {
            const auto option =
                std::ranges::find(shelf.options, name.in(Language::English), [](const auto& known) {
                    return known.name.in(Language::English);
                });
            if (option != shelf.options.end()) {
                std::function(option->choose)();
                return;
            }
        }
        throw std::runtime_error("no picture is of " + name.in(Language::English));
    }

    void start() const { std::function(shown<screens::FormSheet>().start)(); }

    /// As an edition passes a key to the open game.
    void press(Key key) const
    {
        const std::shared_ptr<screens::PlayPage> page = m_game;
        if (!screens::pressButton(page->result().buttons, key)) {
            GameKeys keys = page->keys();
            page->obey(pressKey(page->session(), keys, {key}));
        }
    }

    /// Presses `key`, and lets one tick pass.
    void step(Key key) const
    {
        press(key);
        game().session().step();
    }

    /// Starts the open game and goes straight on, to its end or for so many ticks.
    void play(int ticks = 1000) const
    {
        press(Key::Enter);
        for (; ticks > 0 && game().session().phase() == Phase::Running; --ticks) {
            game().session().step();
        }
        game().session().questionShown();
    }

    ScratchFolder folder;
    Profile profile{folder / "data"};
    screens::Navigator navigator{profile, *this};

    std::vector<Text> remarks;
    std::vector<Text> notices;
    std::vector<Text> warnings;
    Text clipboard;
    // The last question of each kind; empty if none was asked.
    Answer sayYes;
    Answer sayKeepBoth;
    std::function<void(const std::string&)> type;
    FileHandler pickFile;

    [[nodiscard]] Edition edition() const override { return Edition::Console; }
    [[nodiscard]] screens::Dialogs& dialogs() override { return *this; }
    [[nodiscard]] bool offers(screens::Tool tool) const override
    {
        return tool != screens::Tool::MapEditor;
    }
    void open(screens::Tool /*tool*/) override {}
    void add(std::shared_ptr<screens::MenuPage> /*page*/) override {}
    void add(std::shared_ptr<screens::FormPage> /*page*/) override {}
    void add(std::shared_ptr<screens::ScoresPage> /*page*/) override {}
    void add(std::shared_ptr<screens::ReportPage> /*page*/) override {}
    void add(std::shared_ptr<screens::GuidePage> /*page*/) override {}
    void add(std::shared_ptr<screens::LibraryPage> /*page*/) override {}
    void add(std::shared_ptr<screens::ReplayPage> /*page*/) override {}
    void add(std::shared_ptr<screens::PlayPage> page) override { m_game = std::move(page); }
    void remove(const screens::Page& /*page*/) override {}
    void showTop() override {}
    void remark(const Text& news) override { remarks.push_back(news); }
    void notify(const Text& notice) override { notices.push_back(notice); }
    void copy(const Text& text) override { clipboard = text; }
    void paste(const std::function<void(const std::string&)>& use) override
    {
        use(clipboard.in(Language::English));
    }

    [[nodiscard]] Language shownLanguage() const override { return Language::English; }
    void warn(const Text& problem) override { warnings.push_back(problem); }
    void confirm(const Text& /*question*/, const Text& /*action*/, const Answer& goAhead) override
    {
        sayYes = goAhead;
    }
    void askToReplace(const Text& /*question*/, const Answer& keepBoth,
                      const Answer& replace) override
    {
        sayKeepBoth = keepBoth;
        sayYes = replace;
    }
    void askForText(const Text& /*action*/, const Text& /*label*/,
                    const screens::Line& line) override
    {
        type = line.set;
    }
    void askToOpen(const Text& /*title*/, std::optional<screens::FileType> /*type*/,
                   const FileHandler& use) override
    {
        pickFile = use;
    }
    void askToSave(const Text& /*title*/, screens::FileType /*type*/,
                   const std::filesystem::path& /*suggestion*/, const FileHandler& use) override
    {
        pickFile = use;
    }

private:
    static screens::LibraryCard select(const screens::CardList& list, std::string_view name)
    {
        for (int row = 0; row < list.size; ++row) {
            if (screens::LibraryCard card = list.cardAt(row);
                card.name.in(Language::English) == name) {
                std::function(list.select)(row);
                return card;
            }
        }
        throw std::runtime_error("no card says " + std::string(name));
    }

    std::shared_ptr<screens::PlayPage> m_game;
};

} // namespace snake::test
