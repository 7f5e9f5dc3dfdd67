#include "core/editor/draft_file.h"
#include "tests/compat/release_folder.h"

#include <QTest>

using namespace snake;
using namespace snake::test;

class ReleaseDraftTest : public QObject {
    Q_OBJECT

private slots:
    void theReleasesDraftIsOfferedBackAndNotWrittenOver()
    {
        const ScratchFolder folder;
        copyReleaseFolder(folder);
        const editor::LocatedMap other{.map = emptyField({5, 5})};
        QVERIFY(editor::DraftFile::claimNew(folder.path()).value().write(other));

        const editor::LocatedMap draft =
            editor::DraftFile::claimAbandoned(folder.path()).value().read().value();
        QCOMPARE(draft.map.info.name, "Pond");
        QCOMPARE(draft.map.size(), (Size{30, 22}));
        QVERIFY((draft.map.tiles[{9, 4}].isWall() && !draft.map.tiles[{10, 4}].isWall()));
        QVERIFY(std::holds_alternative<editor::InLibrary>(draft.location));
    }
};

QTEST_APPLESS_MAIN(ReleaseDraftTest)
#include "release_draft_test.moc"
