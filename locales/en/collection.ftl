## banrye collection

help-collection = Add, update, list or remove collections of problems
help-collection-action = What to do
help-collection-which = For add, a git URL, a .tar.gz or a folder; without one, testcase.ac's collection. Otherwise a collection's name
help-collection-examples =
    banrye collection add                 about 7,100 Baekjoon problems, 11 MB
    banrye collection add ../problems     a folder, which stays where it is
    banrye collection remove testcase-ac

collection-downloading = Downloading
collection-unpacking = Unpacking
collection-deleting = Deleting
collection-ready = { $name } is ready, in { $folder }. Problems: { GROUPED($count) }. `banrye problems` lists them.
collection-up-to-date = { $name } is up to date. Problems: { GROUPED($count) }.
collection-carried = Files that you had added or changed, and that the new copy has too: { $count } ({ $files }).
collection-removed = Removed { $name }.
collection-kept = Files that you had added or changed, and that stay in { $folder }: { $count } ({ $files }).
collection-folder-stays = Its folder, { $folder }, stays as it is.
collection-count = problems: { GROUPED($count) }
collection-folder-gone = its folder does not exist
collection-none = No collection has been added. `banrye collection add` downloads testcase.ac's, with about 7,100 Baekjoon problems (11 MB).
collection-names = These have been added: { $names }.
collection-which = Name the collection to remove. { $known }
collection-unknown = No collection is named `{ $name }`. { $known }

collection-bad-source = { $source } is no folder, no .tar.gz and no git URL. If it is another kind of archive, unpack it and add the folder.
collection-cannot-download = Cannot download { $url } ({ $cause }). Nothing was changed. Check your connection, or get that file in another way and give it to `banrye collection add`.
collection-cannot-clone = git could not fetch { $url }, and says why above. Nothing was changed.
collection-damaged = { $source } is incomplete, or no .tar.gz ({ $cause }). Nothing was changed.
collection-escapes = { $source } has a path that leads out of its folder: { $path }. Nothing was changed.
collection-too-large = { $source } takes over { $gib } GiB when unpacked. Nothing was changed. Unpack it yourself, and add the folder.
collection-empty = There is no problem folder in { $source }. A collection has a folder for each problem, with a reference such as correct.py, tests or a problem.toml. Nothing was changed.
collection-busy = Another banrye is changing the collections. Try again when it has ended.
collection-no-home = This account has no data folder. Name one in BANRYE_DATA.
collection-bad-list = The list of collections, { $path }, cannot be read ({ $cause }). Delete it, and add them again.
collection-newer-list = The list of collections, { $path }, was written by a newer banrye. Upgrade this one.
