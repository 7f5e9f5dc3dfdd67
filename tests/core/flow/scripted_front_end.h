#pragma once

#include "core/flow/navigator.h"
#include "core/flow/play_page.h"
#include "tests/support/press_key.h"
#include "tests/support/scratch_folder.h"

#include <stdexcept>

namespace snake::test {

/// A front end that draws nothing. It keeps what it is told, and lets a test pick by label.
class ScriptedFrontEnd final : public flow::FrontEnd, public flow::Dialogs {
public:
    ScriptedFrontEnd()
    {
        profile.changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
    }

    [[nodiscard]] flow::Place place() const { return navigator.top().place(); }

    template <typename Description>
    [[nodiscard]] const Description& shown() const
    {
        return dynamic_cast<flow::DescribedPage<Description>&>(navigator.top()).description();
    }

    [[nodiscard]] flow::PlayPage& game() const
    {
        return dynamic_cast<flow::PlayPage&>(navigator.top());
    }

    [[nodiscard]] flow::Row row(const Text& label) const
    {
        for (const flow::Section& section : shown<flow::Menu>().sections) {
            if (const auto row = std::ranges::find(section.rows, label, &flow::Row::label);
                row != section.rows.end()) {
                return *row;
            }
        }
        throw std::runtime_error("no row says " + label.in(Language::English));
    }

    /// The control of a field that is shown.
    template <typename Control>
    [[nodiscard]] static Control control(const flow::Form& form, const Text& label)
    {
        const auto field = std::ranges::find(form, label, &flow::Field::label);
        if (field == form.end() || !field->isShown) {
            throw std::runtime_error("no field says " + label.in(Language::English));
        }
        return std::get<Control>(field->control);
    }

    template <typename Control>
    [[nodiscard]] Control field(const Text& label) const
    {
        return control<Control>(shown<flow::FormSheet>().form, label);
    }

    void start() const { std::function(shown<flow::FormSheet>().start)(); }

    /// As an edition passes a key to the open game.
    void press(Key key) const
    {
        const std::shared_ptr<flow::PlayPage> page = m_game;
        if (!flow::pressButton(page->result().buttons, key)) {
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
    flow::Navigator navigator{profile, *this};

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
    [[nodiscard]] flow::Dialogs& dialogs() override { return *this; }
    [[nodiscard]] bool offers(flow::Tool tool) const override
    {
        return tool != flow::Tool::MapEditor;
    }
    void open(flow::Tool /*tool*/) override {}
    void add(std::shared_ptr<flow::MenuPage> /*page*/) override {}
    void add(std::shared_ptr<flow::FormPage> /*page*/) override {}
    void add(std::shared_ptr<flow::ChooserPage> /*page*/) override {}
    void add(std::shared_ptr<flow::ScoresPage> /*page*/) override {}
    void add(std::shared_ptr<flow::ReportPage> /*page*/) override {}
    void add(std::shared_ptr<flow::GuidePage> /*page*/) override {}
    void add(std::shared_ptr<flow::ReplayPage> /*page*/) override {}
    void add(std::shared_ptr<flow::PlayPage> page) override { m_game = std::move(page); }
    void remove(const flow::Page& /*page*/) override {}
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
    void askForText(const Text& /*action*/, const Text& /*label*/, const flow::Line& line) override
    {
        type = line.set;
    }
    void askToOpen(const Text& /*title*/, flow::FileType /*type*/, const FileHandler& use) override
    {
        pickFile = use;
    }
    void askToSave(const Text& /*title*/, flow::FileType /*type*/,
                   const std::filesystem::path& /*suggestion*/, const FileHandler& use) override
    {
        pickFile = use;
    }

private:
    std::shared_ptr<flow::PlayPage> m_game;
};

} // namespace snake::test
