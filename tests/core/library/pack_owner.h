#pragma once

#include "core/library/pack_draft.h"
#include "core/screens/pages/intake.h"
#include "core/screens/pages/sharing.h"
#include "tests/core/screens/scripted_front_end.h"

namespace snake::test {

/// Someone with a data folder of their own, who makes packs, sends them and takes them in.
class PackOwner {
public:
    PackOwner() { ui.navigator.start(); }

    [[nodiscard]] const PackLibrary& library() const { return ui.profile.packs(); }
    [[nodiscard]] Pack pack(const std::string& id) const { return library().find(id).value(); }

    /// Of the packs that were made or added.
    [[nodiscard]] std::vector<std::string> ids() const
    {
        std::vector<std::string> all;
        for (const PackLibrary::Entry& entry : library().list()) {
            if (entry.pack.value().origin() == LevelList::Origin::Added) {
                all.push_back(entry.id);
            }
        }
        return all;
    }

    /// Returns its id.
    std::string make(const std::string& name, const std::vector<Map>& maps) const
    {
        return PackDraft::create(library(), {{.name = name}, maps}).value();
    }

    [[nodiscard]] PackDraft edit(const std::string& id) const
    {
        return PackDraft::open(library(), id).value();
    }

    [[nodiscard]] LibraryEditor& editor() { return ui.navigator.library(); }

    [[nodiscard]] LibraryItem level(const std::string& id, std::size_t row) const
    {
        return {
            .pack = id, .row = row, .level = std::make_shared<const Map>(pack(id).maps.at(row))};
    }

    [[nodiscard]] bool move(const std::string& id, std::size_t from, std::size_t to)
    {
        return editor().move(level(id, from), to).has_value();
    }

    [[nodiscard]] std::string copyForChat(const std::string& id)
    {
        std::string copied;
        const auto copy = [&](const Text& text) { copied = text.in(Language::English); };
        screens::copyAsText({ui, copy, [](const Text& /*remark*/) {}}, pack(id));
        if (copied.empty()) {
            ui.sayYes(); // A level is not proved.
        }
        return copied;
    }

    /// Returns whether the text is offered. If not, see refusal().
    bool paste(const std::string& text)
    {
        ui.navigator.go(screens::Place::Home);
        screens::takeInText(ui.navigator, text);
        return ui.place() == screens::Place::Intake;
    }

    [[nodiscard]] std::string refusal() const { return ui.warnings.back().in(Language::English); }
    [[nodiscard]] const screens::FormSheet& offer() const { return ui.shown<screens::FormSheet>(); }

    /// All that the page of the offer says.
    [[nodiscard]] std::string offerText() const
    {
        return offer().intro.in(Language::English) + '\n' + joined(offer().facts);
    }

    void pressEnter() const { ui.start(); }
    bool pressKeepBoth() const { return screens::pressButton(offer().buttons, keyFor('K')); }
    bool pressReplace() const { return screens::pressButton(offer().buttons, keyFor('R')); }

    ScriptedFrontEnd ui;
};

} // namespace snake::test
