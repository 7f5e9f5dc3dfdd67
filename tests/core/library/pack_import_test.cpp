#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/library/pack_import.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "tests/core/library/pack_owner.h"
#include "tests/support/sample_packs.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

namespace {

const std::string kStamp = "[02/01/2027, 13:05:12] maker: ";

/// Each `number` gives other cells.
Map level(const std::string& name, int number)
{
    Map map = emptyField({4 + number, 5});
    map.info.name = name;
    return map;
}

const std::vector kTrio{level("Alpha", 1), level("Beta", 2), level("Gamma", 3)};

/// As release 1.1.0 writes it, or a person types it.
std::string typed(const std::string& name, const std::vector<Map>& maps)
{
    return writePack({{.name = name}, maps});
}

/// "Trio: Alpha Beta; Trio 2: Alpha".
std::string shelfOf(const PackOwner& owner)
{
    std::vector<std::string> ids = owner.ids();
    std::ranges::sort(ids);
    std::string shelf;
    for (const std::string& id : ids) {
        const Pack pack = owner.pack(id);
        shelf += (shelf.empty() ? "" : "; ") + pack.info.name + ':';
        for (const Map& map : pack.maps) {
            shelf += ' ' + map.info.name;
        }
    }
    return shelf;
}

void takeIn(PackOwner& owner, const std::string& text)
{
    QVERIFY2(owner.paste(text), text.c_str());
    owner.pressEnter();
}

std::string replaced(std::string text, std::string_view before, const std::string& after)
{
    return text.replace(text.rfind(before), before.size(), after);
}

std::string withoutFence(const std::string& text)
{
    return text.substr(4, text.size() - 8);
}

} // namespace

class PackImportTest : public QObject {
    Q_OBJECT

    /// The maker has made Trio, and the friend has been sent it.
    std::unique_ptr<PackOwner> m_maker;
    std::unique_ptr<PackOwner> m_friend;
    std::string m_firstCopy;

private slots:
    void init()
    {
        m_maker = std::make_unique<PackOwner>();
        m_friend = std::make_unique<PackOwner>();
        m_firstCopy = m_maker->copyForChat(m_maker->make("Trio", kTrio));
        takeIn(*m_friend, m_firstCopy);
    }

    void aLaterCopyUpdatesAndNamesTheLevelsThatChange()
    {
        PackDraft draft = m_maker->edit("trio");
        QVERIFY(draft.remove(0));
        QVERIFY(draft.change([](Pack& pack) { pack.maps[0].info.foods = 2; }));
        QVERIFY(m_maker->editor().addLevel("trio", level("Delta", 4)));
        QVERIFY(m_maker->move("trio", 0, 1));
        QVERIFY(m_friend->paste(m_maker->copyForChat("trio")));
        QCOMPARE(m_friend->offer().startLabel, Text(msg::packs::kUpdate));
        for (const char* words :
             {"removes “Alpha”\n", "changes “Beta”\n", "adds “Delta”\n", "order"}) {
            QVERIFY2(m_friend->offerText().contains(words), words);
        }
        m_friend->pressEnter();
        QCOMPARE(shelfOf(*m_friend), "Trio: Gamma Beta Delta");
    }

    void levelsThatShareTheirCellsAreToldApart()
    {
        const auto lane = [](const std::string& name, std::uint64_t seed) {
            Map map = level(name, 1);
            map.info.seed = Seed{seed};
            return map;
        };
        takeIn(*m_friend, typed("Lanes", {lane("B", 2), lane("C", 3), lane("A", 9)}));
        QVERIFY(m_friend->paste(typed("Lanes", {lane("C", 3), lane("A", 1), lane("D", 4)})));
        for (const char* words : {"removes “B”\n", "changes “A”\n", "adds “D”\n"}) {
            QVERIFY2(m_friend->offerText().contains(words), words);
        }
    }

    void yourPackIsStillYoursWhenItComesBackFromTheBin()
    {
        QVERIFY(m_maker->library().remove("trio"));
        takeIn(*m_maker, contentOf(m_maker->library().bin().list().at(0).file));
        QVERIFY(m_friend->edit("trio").remove(0));
        takeIn(*m_maker, m_friend->copyForChat("trio"));
        QCOMPARE(shelfOf(*m_maker), "Trio: Alpha Beta Gamma; Trio 2: Beta Gamma");
    }

    void aStrangersPackOfTheSameNameIsSaidToBeAnother()
    {
        for (const auto& [first, reason] : {std::pair(kTrio[0], "seems to be another pack"),
                                            std::pair(level("Own", 7), "other levels")}) {
            PackOwner stranger;
            QVERIFY(m_maker->paste(stranger.copyForChat(stranger.make("Trio", {first}))));
            QVERIFY2(m_maker->offerText().contains(reason), reason);
        }
    }

    void aRenamedPackIsStillTheSamePack()
    {
        QVERIFY(m_maker->editor().rename({.pack = "trio"}, "Three", Language::English));
        QVERIFY(m_maker->editor().setAuthor("trio", "Ann"));
        takeIn(*m_friend, m_maker->copyForChat("trio"));
        QCOMPARE(shelfOf(*m_friend), "Three: Alpha Beta Gamma");
    }

    void anOlderCopySaysSoAndReplacesNothing()
    {
        QVERIFY(m_maker->editor().addLevel("trio", level("Delta", 4)));
        QVERIFY(m_maker->paste(m_firstCopy));
        QVERIFY(m_maker->offerText().contains("is older"));
        QVERIFY(m_maker->offerText().contains("removes “Delta”"));
        m_maker->pressEnter();
        QCOMPARE(shelfOf(*m_maker), "Trio: Alpha Beta Gamma Delta");

        QVERIFY(m_maker->paste(m_firstCopy));
        QVERIFY(m_maker->pressReplace());
        QCOMPARE(shelfOf(*m_maker), "Trio: Alpha Beta Gamma");
    }

    void undoingAnEditMakesALaterCopyStill()
    {
        QVERIFY(m_maker->move("trio", 0, 1));
        takeIn(*m_friend, m_maker->copyForChat("trio"));
        QVERIFY(m_maker->move("trio", 0, 1));
        takeIn(*m_friend, m_maker->copyForChat("trio"));
        QCOMPARE(shelfOf(*m_friend), "Trio: Alpha Beta Gamma");
    }

    void packsThatShareOnlyDefaultNamesAreTwo()
    {
        for (const bool isTyped : {true, false}) {
            PackOwner player;
            for (const std::vector<Map>& maps : {std::vector{level("Level 1", 1), level("Cave", 2)},
                                                 std::vector{level("Level 1", 3)}}) {
                PackOwner maker;
                const std::string text = isTyped ? typed("My pack", maps)
                                                 : maker.copyForChat(maker.make("My pack", maps));
                takeIn(player, text);
                takeIn(player, text);
            }
            QCOMPARE(shelfOf(player), "My pack: Level 1 Cave; My pack 2: Level 1");
        }
    }

    void namesDifferInEveryLanguageHoweverLongTheyAre()
    {
        PackOwner player;
        for (const int number : {1, 2}) {
            takeIn(player, replaced(typed(std::string(60, 'n'), {level("A", number)}),
                                    "\n\nsnakemap", "\nname-zh: 三\n\nsnakemap"));
        }
        for (const Language language : kLanguages) {
            QCOMPARE_NE(nameOf(player.pack(player.ids()[0]).info).in(language),
                        nameOf(player.pack(player.ids()[1]).info).in(language));
        }
    }

    void whenBothHaveEditedBothAreKeptWhoeverDidMore()
    {
        QVERIFY(m_friend->editor().addLevel("trio", level("Mine", 4)));
        for (const int number : {5, 6, 7}) {
            QVERIFY(
                m_maker->editor().addLevel("trio", level("M" + std::to_string(number), number)));
        }
        PackOwner third;
        takeIn(third, m_friend->copyForChat("trio"));
        takeIn(third, m_maker->copyForChat("trio"));
        QVERIFY(m_friend->paste(m_maker->copyForChat("trio")));
        QVERIFY(m_friend->offerText().contains("You have edited"));
        QCOMPARE(m_friend->offer().startLabel, Text(msg::kKeepBoth));
        m_friend->pressEnter();
        QCOMPARE(shelfOf(*m_friend),
                 "Trio: Alpha Beta Gamma Mine; Trio 2: Alpha Beta Gamma M5 M6 M7");
        QCOMPARE(shelfOf(third), shelfOf(*m_friend));

        QVERIFY(m_maker->edit("trio").remove(0));
        takeIn(*m_friend, m_maker->copyForChat("trio"));
        QCOMPARE(shelfOf(*m_friend), "Trio: Alpha Beta Gamma Mine; Trio 2: Beta Gamma M5 M6 M7");
    }

    void aCopyThatComesBackMayAddToYourWorkButNotTakeFromIt()
    {
        QVERIFY(m_friend->editor().addLevel("trio", level("Gift", 4)));
        takeIn(*m_maker, m_friend->copyForChat("trio"));
        QCOMPARE(shelfOf(*m_maker), "Trio: Alpha Beta Gamma Gift");
        QVERIFY(m_friend->edit("trio").remove(0));
        takeIn(*m_maker, m_friend->copyForChat("trio"));
        QCOMPARE(shelfOf(*m_maker), "Trio: Alpha Beta Gamma Gift; Trio 2: Beta Gamma Gift");
    }

    void anEditInATextEditorCountsAsYours()
    {
        const std::filesystem::path file = m_friend->library().folder() / "trio.snakepack";
        overwrite(file, replaced(contentOf(file), "name: Beta", "name: Better"));
        QVERIFY(m_maker->edit("trio").remove(2));
        takeIn(*m_friend, m_maker->copyForChat("trio"));
        QCOMPARE(shelfOf(*m_friend), "Trio: Alpha Better Gamma; Trio 2: Alpha Beta");
    }

    void aLaterCopyThatAChatHasChangedIsNoUpdate()
    {
        QVERIFY(m_maker->editor().addLevel("trio", level("Delta", 4)));
        QVERIFY(m_friend->paste(replaced(m_maker->copyForChat("trio"), "#........#\n", "")));
        QVERIFY(m_friend->offerText().contains("not as Snake wrote them"));
        m_friend->pressEnter();
        QCOMPARE(shelfOf(*m_friend), "Trio: Alpha Beta Gamma; Trio 2: Alpha Beta Gamma Delta");
    }

    void aPackOfTheLastReleaseIsUpdatedOnceItsMakerEditsIt()
    {
        PackOwner maker;
        PackOwner player;
        for (const PackOwner* owner : {&maker, &player}) {
            QVERIFY(owner->library().add({{.name = "Trio"}, kTrio}));
        }
        QVERIFY(maker.edit("trio").remove(1));
        takeIn(player, maker.copyForChat("trio"));
        QCOMPARE(shelfOf(player), "Trio: Alpha Gamma");
    }

    void aCopyThatIsTooManyRevisionsAheadIsKeptBeside()
    {
        PackDraft draft = m_maker->edit("trio");
        for (int goal = 1; std::cmp_less_equal(goal, kMostRevisions); ++goal) {
            QVERIFY(draft.change([&](Pack& pack) { pack.maps[0].info.goal = goal; }));
        }
        takeIn(*m_friend, m_maker->copyForChat("trio"));
        QCOMPARE(m_friend->ids().size(), 2U);
    }

    void anUpdateIsRefusedIfThePackChangesWhileItIsOffered()
    {
        QVERIFY(m_maker->edit("trio").remove(0));
        QVERIFY(m_friend->paste(m_maker->copyForChat("trio")));
        QVERIFY(m_friend->editor().addLevel("trio", level("Mine", 4)));
        m_friend->pressEnter();
        QVERIFY(m_friend->refusal().contains("has changed"));
        QCOMPARE(shelfOf(*m_friend), "Trio: Alpha Beta Gamma Mine");
    }

    void anUpdateGoesToTheRealFileAndNotToAConflictCopy()
    {
        const std::filesystem::path folder = m_friend->library().folder();
        const std::string old = contentOf(folder / "trio.snakepack");
        const std::array copies{"trio (conflicted copy).snakepack", "trio-LAPTOP.snakepack",
                                "trio.sync-conflict-20270102.snakepack", "trio 2.snakepack"};
        for (const char* copy : copies) {
            overwrite(folder / copy, old);
        }
        QVERIFY(m_maker->edit("trio").remove(0));
        takeIn(*m_friend, m_maker->copyForChat("trio"));
        QCOMPARE(m_friend->pack("trio").info.name, "Trio");
        QCOMPARE(m_friend->pack("trio").maps.size(), 2U);
        for (const char* copy : copies) {
            QCOMPARE(contentOf(folder / copy), old);
        }
    }

    void noPartOfAPackThatTheGameWroteIsOffered()
    {
        PackOwner player;
        for (const std::string& text : {m_firstCopy, withoutFence(m_firstCopy)}) {
            const std::size_t first = text.find("\nsnakemap");
            const std::size_t last = text.find("; end of pack");
            for (std::size_t cut = first; cut <= last; ++cut) {
                QVERIFY2(!player.paste(text.substr(0, cut)), text.substr(0, cut).c_str());
                QVERIFY2(player.refusal().contains("cut short"), player.refusal().c_str());
                QVERIFY2(!player.paste(text.substr(cut)), text.substr(cut).c_str());
                QVERIFY2(player.refusal().contains("first part"), player.refusal().c_str());
            }
            QVERIFY(!player.paste(replaced(text, writeMap(kTrio[1]), "")));
            QVERIFY(player.refusal().contains("A part is missing"));
        }
    }

    void aTypedPackThatIsCutIsRefusedByWhoeverHasItWhole()
    {
        PackOwner player;
        const std::string text = typed("Trio", kTrio);
        takeIn(player, text);
        const std::size_t gamma = text.rfind("snakemap");
        for (const std::size_t cut : {gamma, gamma + 24, text.size() - 3, text.size() - 10}) {
            for (const std::string fence : {"", "```\n"}) {
                QVERIFY2(!player.paste(fence + text.substr(0, cut)), text.substr(0, cut).c_str());
                QVERIFY2(player.refusal().contains("cut short"), player.refusal().c_str());
            }
        }
        QVERIFY(!player.paste(text.substr(text.find(writeMap(kTrio[1])))));
        QCOMPARE(shelfOf(player), "Trio: Alpha Beta Gamma");
    }

    void theSecondHalfOfATypedPackSaysThatAPartIsMissing()
    {
        PackOwner player;
        const std::string text = typed("Trio", kTrio);
        const std::size_t beta = text.find(writeMap(kTrio[1]));
        for (const std::string& half : {text.substr(beta) + "```\n", text.substr(beta - 17)}) {
            QVERIFY(!player.paste(half));
            QVERIFY2(player.refusal().contains("is missing"), player.refusal().c_str());
        }
    }

    void aLevelMayBeAddedByHandToAPackThatTheGameWrote()
    {
        PackOwner player;
        takeIn(player, withoutFence(m_firstCopy) + writeMap(level("Delta", 4)));
        QCOMPARE(shelfOf(player), "Trio: Alpha Beta Gamma Delta");
        QVERIFY(player.paste(replaced(m_firstCopy, "start of pack", "my own note")));
    }

    void aMapThatIsCutAtARowsEndSaysSo()
    {
        PackOwner player;
        Map open = level("Open", 9);
        open.tiles = withoutBorder(open.tiles);
        std::string text;
        screens::copyAsText(screens::outletOf(player.ui), open);
        text = player.ui.clipboard.in(Language::English);
        QVERIFY(player.paste(text));
        QCOMPARE(player.offer().picture, open);
        QVERIFY(!player.paste(withoutFence(text).substr(0, text.rfind(".\n.") - 2)));
        QVERIFY(player.refusal().contains("is missing"));

        const std::string walled = writeMap(level("Walled", 9));
        const std::string cut = walled.substr(0, walled.rfind("#\n#") + 2);
        QVERIFY(!player.paste("```\n" + cut));
        QVERIFY(player.refusal().contains("is missing"));
        QVERIFY(player.paste(cut));
        QVERIFY(player.offerText().contains("a part may be missing"));
    }

    void aChatsStampBeforeAnyLineChangesNothing()
    {
        const std::string text = writePack(forSharing(readPack(threeRooms()).result().value()));
        for (const std::string& stamp : {kStamp, std::string("02/01/2027, 13:05 - 青竹：")}) {
            for (std::size_t at = 0; at < text.size(); at = text.find('\n', at) + 1) {
                const PackReading reading = readPack(std::string(text).insert(at, stamp));
                QCOMPARE(joined(reading.allWarnings()) + errorOf(reading.result()), "");
                QCOMPARE(writePack(*reading.result()), text);
            }
        }
    }

    void aLineThatIsIgnoredInsideAMapIsNamed_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("words");
        const QString top = "\n\n############";
        QTest::newRow("wrapped hint")
            << top << "\nhint: Do\nnot go left" + top << "“not go left” is ignored";
        QTest::newRow("before the goal")
            << "goal: 3" << "<ann> goal: 3" << "“<ann> goal: 3” is ignored";
        QTest::newRow("name before the goal")
            << "goal: 3" << "ann: goal: 3" << "“goal” does nothing";
        QTest::newRow("name before a row") << top << "\nann: ############" << "ends like a row";
        QTest::newRow("before the last row")
            << "#\n############" << "#\n(ann, a moment ago) ############" << "is ignored";
        QTest::newRow("many") << top << "\nx x\ny y\nz z" + top << "1 more warning · line";
    }

    void aLineThatIsIgnoredInsideAMapIsNamed()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, words);
        for (const std::string& text : {laneLevel("Lane", 3), threeRooms()}) {
            PackOwner player;
            QVERIFY(player.paste("Try this!\n"
                                 + replaced(text, before.toStdString(), after.toStdString())
                                 + "\nHave fun"));
            QVERIFY2(player.offerText().contains(words.toStdString()), player.offerText().c_str());
            QVERIFY(!player.offerText().contains("Have fun"));
        }
    }

    void aPacksIdAndRevisionNeverChange()
    {
        const PackLineage lineage =
            identified(readPack(threeRooms()).result().value()).info.lineage;
        QCOMPARE(lineage.id + ' ' + lineage.revisions.at(0), "431d824298188ff3 8c2099d5");
    }
};

QTEST_APPLESS_MAIN(PackImportTest)
#include "pack_import_test.moc"
