#include "core/editor/document.h"
#include "core/formats/map/map_writer.h"
#include "core/library/map_file.h"
#include "core/model/random.h"
#include "tests/core/library/pack_owner.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace snake;
using namespace snake::test;

namespace {

/// Each as writeMap() gives it, with its name.
using Levels = std::map<std::string, std::string>;

Levels levelsOf(const std::vector<Map>& maps)
{
    Levels levels;
    for (const Map& map : maps) {
        levels[writeMap(map)] = map.info.name;
    }
    return levels;
}

struct Person : PackOwner {
    [[nodiscard]] Levels present() const
    {
        Levels levels;
        for (const std::string& id : ids()) {
            levels.merge(levelsOf(pack(id).maps));
        }
        return levels;
    }

    void noteSaved(const Map& level)
    {
        saved.merge(levelsOf({level}));
        drawn.merge(levelsOf({level}));
    }

    /// The person has agreed to lose it.
    void giveUp(const Map& level)
    {
        saved.erase(writeMap(level));
        drawn.erase(writeMap(level));
    }

    /// For each draft, the level that it is an edit of.
    std::map<std::string, std::optional<Map>> editedFrom;
    Levels saved; ///< What must still be there.
    Levels drawn; ///< Those of them that no mere Enter may take away, named or not.
};

/// Three people who pass packs round. To add a step, write it and put it in kSteps.
class Story {
public:
    explicit Story(Seed seed) : m_random(seed) {}

    void takeStep()
    {
        static constexpr std::array kSteps{
            &Story::make,        &Story::addLevel,   &Story::redrawLevel,
            &Story::removeLevel, &Story::moveLevel,  &Story::removePack,
            &Story::takeInCut,   &Story::takeIn,     &Story::crashWhileEditing,
            &Story::saveDraft,   &Story::drawAnother};
        // The last of them only plays, as most people do, and so has copies that can be updated.
        Person& person = anyOf(m_people);
        if (&person == &m_people.back() || m_random.below(4) == 0) {
            takeIn(person);
        } else {
            (this->*(person.ids().empty() ? &Story::make : anyOf(kSteps)))(person);
            send(person);
        }

        const Levels present = person.present();
        for (const auto& [level, name] : person.saved) {
            QVERIFY2(present.contains(level), level.c_str());
        }
        std::set<std::string> names;
        for (const std::string& id : person.ids()) {
            QVERIFY2(names.insert(person.pack(id).info.name).second, id.c_str());
        }
    }

    int updates = 0;
    int draftsSaved = 0;
    int draftsQuestioned = 0;

private:
    template <typename Range>
    auto anyOf(Range& range) -> decltype(range[0])
    {
        return range[static_cast<std::size_t>(m_random.below(static_cast<int>(range.size())))];
    }

    /// Unlike any other, though often under the name that the editor suggests.
    Map newLevel()
    {
        Map level = emptyField({4 + m_random.below(2), 4});
        level.info.seed = Seed{++m_levelsDrawn};
        level.info.name =
            m_random.below(2) == 0 ? "Level 1" : "Room " + std::to_string(m_levelsDrawn);
        return level;
    }

    std::optional<PackDraft> anyPackOf(const Person& person)
    {
        const std::vector<std::string> ids = person.ids();
        return ids.empty()
                   ? std::nullopt
                   : std::optional(person.edit(m_random.below(2) == 0 ? ids.back() : anyOf(ids)));
    }

    void make(Person& person)
    {
        const Map level = newLevel();
        person.make("My pack", {level});
        person.noteSaved(level);
    }

    void addLevel(Person& person)
    {
        if (std::optional<PackDraft> draft = anyPackOf(person)) {
            const Map level = newLevel();
            QVERIFY(person.editor().addLevel(draft->id(), level));
            person.noteSaved(level);
        }
    }

    void redrawLevel(Person& person)
    {
        if (std::optional<PackDraft> draft = anyPackOf(person)) {
            const int row = m_random.below(draft->size());
            const Map old = draft->at(row);
            Map level = newLevel();
            level.info.name = old.info.name;
            QVERIFY(draft->change(
                [&](Pack& pack) { pack.maps[static_cast<std::size_t>(row)] = level; }));
            person.giveUp(old);
            person.noteSaved(level);
        }
    }

    /// The draft waits on disk, while other steps change, replace or remove its pack.
    void crashWhileEditing(Person& person)
    {
        if (const std::optional<PackDraft> pack = anyPackOf(person)) {
            const int row = m_random.below(pack->size() + 1);
            const editor::LocatedMap opened = editor::levelOf(*pack, row, Language::English);
            editor::Document document(person.ui.profile.folder());
            document.open(opened);
            const bool isEdit = m_random.below(3) > 0;
            if (isEdit) {
                document.editor().replace(newLevel());
            } else {
                document.replaceContent(newLevel());
            }
            QVERIFY(document.writeDraft());
            person.editedFrom[writeMap(document.map())] =
                isEdit ? std::optional(opened.map) : std::nullopt;
        }
    }

    void saveDraft(Person& person)
    {
        std::optional<editor::DraftFile> draft =
            editor::DraftFile::claimAbandoned(person.ui.profile.folder());
        QCOMPARE(draft.has_value(), !person.editedFrom.empty());
        if (!draft) {
            return;
        }
        editor::Document document(person.ui.profile.folder());
        QVERIFY(document.restore(std::move(*draft)));
        QVERIFY(document.pack() != nullptr);
        const auto edited = person.editedFrom.extract(writeMap(document.map()));
        QVERIFY(!edited.empty());
        save(person, document, edited.mapped());
    }

    /// File > New on a level that is saved.
    void drawAnother(Person& person)
    {
        if (const std::optional<PackDraft> pack = anyPackOf(person)) {
            editor::Document document(person.ui.profile.folder());
            document.open(editor::levelOf(*pack, m_random.below(pack->size()), Language::English));
            document.replaceContent(newLevel());
            save(person, document, std::nullopt);
            QVERIFY(document.pack() != nullptr);
        }
    }

    /// `original` is the one level that may go with no question.
    void save(Person& person, editor::Document& document, const std::optional<Map>& original)
    {
        const editor::InPack place = *document.pack();
        const editor::SaveResult result = document.save({place});
        if (result) {
            QCOMPARE(person.pack(place.packId).info.lineage.id,
                     place.identity.empty() ? document.pack()->identity : place.identity);
            if (original) {
                person.giveUp(*original);
            }
            person.noteSaved(document.map());
            ++draftsSaved;
            return;
        }
        const editor::SaveRefusal& question = result.error();
        if (question.kind == editor::SaveRefusal::Kind::Replace && m_random.below(2) == 0) {
            const auto& theirs = std::get<editor::InPack>(question.yes.to);
            const Map replaced = person.pack(theirs.packId).maps.at(theirs.row);
            QVERIFY(question.text.in(Language::English).contains("“" + replaced.info.name + "”"));
            person.giveUp(replaced);
            QVERIFY(document.save(question.yes));
        } else {
            QVERIFY(document.save(question.keepBoth));
        }
        if (document.pack() != nullptr) {
            person.noteSaved(document.map());
        } else {
            QCOMPARE(readMapFile(document.file()).map, std::optional(document.map()));
        }
        ++draftsQuestioned;
    }

    void removeLevel(Person& person)
    {
        if (std::optional<PackDraft> draft = anyPackOf(person); draft && draft->size() > 1) {
            const int row = m_random.below(draft->size());
            person.giveUp(draft->at(row));
            QVERIFY(draft->remove(static_cast<std::size_t>(row)));
        }
    }

    void moveLevel(Person& person)
    {
        if (std::optional<PackDraft> draft = anyPackOf(person)) {
            QVERIFY(person.move(draft->id(), 0,
                                static_cast<std::size_t>(m_random.below(draft->size()))));
        }
    }

    void removePack(Person& person)
    {
        if (const std::optional<PackDraft> draft = anyPackOf(person)) {
            std::ranges::for_each(draft->pack().maps, [&](const Map& map) { person.giveUp(map); });
            person.ui.navigator.showPack(draft->id());
            QVERIFY(screens::pressButton(person.ui.library().description().shelves.buttons,
                                         Key::Delete));
        }
    }

    /// One time in four as release 1.1.0 would, with nothing to tell which pack it is.
    void send(Person& person)
    {
        if (const std::optional<PackDraft> draft = anyPackOf(person)) {
            m_chat.push_back(m_random.below(4) > 0 ? person.copyForChat(draft->id())
                                                   : writePack({{.name = draft->pack().info.name},
                                                                draft->pack().maps}));
        }
    }

    void takeIn(Person& person)
    {
        if (!m_chat.empty()
            && person.paste(m_random.below(2) == 0 ? m_chat.back() : anyOf(m_chat))) {
            answerOffer(person);
        }
    }

    void takeInCut(Person& person)
    {
        if (m_chat.empty()) {
            return;
        }
        std::string text = anyOf(m_chat);
        const std::size_t end = text.find("; end of pack");
        const std::size_t whole = std::min(end, text.size());
        text.resize(static_cast<std::size_t>(m_random.below(static_cast<int>(whole))));
        if (text.starts_with("```") && m_random.below(2) == 0) {
            text.erase(0, 3);
        }
        if (person.paste(text)) {
            QVERIFY2(end == std::string::npos, text.c_str());
            const Levels before = person.present();
            person.pressEnter();
            QVERIFY(std::ranges::includes(person.present(), before));
        }
    }

    void answerOffer(Person& person)
    {
        const std::string said = person.offerText();
        const int whim = m_random.below(6);
        const bool replaced = whim == 0 && person.pressReplace();
        const bool keptBoth = whim == 1 && person.pressKeepBoth();
        if (!replaced && !keptBoth) {
            updates += said.contains("This is a later copy") ? 1 : 0;
            person.pressEnter();
        }
        const Levels present = person.present();
        std::erase_if(person.saved, [&](const auto& level) {
            const auto& [text, name] = level;
            return !present.contains(text) && isNamedAsLost(name, said)
                   && (replaced || !person.drawn.contains(text));
        });
        person.saved.insert(present.begin(), present.end());
        if (replaced) {
            person.drawn.clear(); // They have taken another's copy for theirs.
        }
    }

    static bool isNamedAsLost(const std::string& name, const std::string& said)
    {
        return QString::fromStdString(said).contains(QRegularExpression(
            QString("(removes|changes) .*“%1”").arg(QString::fromStdString(name))));
    }

    Random m_random;
    std::array<Person, 3> m_people;
    std::vector<std::string> m_chat;
    std::uint64_t m_levelsDrawn = 0;
};

} // namespace

class PackPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelEverSavedIsThereUnlessAQuestionNamedIt()
    {
        int updates = 0;
        int draftsSaved = 0;
        int draftsQuestioned = 0;
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            Story story(Seed{seed});
            for (int step = 1; step <= 100; ++step) {
                story.takeStep();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            updates += story.updates;
            draftsSaved += story.draftsSaved;
            draftsQuestioned += story.draftsQuestioned;
        }
        QCOMPARE_GE(updates, 20); // Never to replace anything would keep every level too.
        QCOMPARE_GE(draftsSaved, 10);
        QCOMPARE_GE(draftsQuestioned, 3);
    }
};

QTEST_APPLESS_MAIN(PackPropertyTest)
#include "pack_property_test.moc"
