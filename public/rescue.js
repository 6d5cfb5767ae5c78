// The page after a crash. It uses none of the WebAssembly, which can no longer be trusted.
const WORDS = {
  en: {
    title: "Kairos has stopped",
    text: "What was saved is still in this browser. Reload to go on. If it stops again, download your data: the file is a backup that Kairos can import.",
    reload: "Reload",
    download: "Download my data",
    typed: "What you were typing",
  },
  fr: {
    title: "Kairos s’est arrêté",
    text: "Ce qui était enregistré est toujours dans ce navigateur. Rechargez pour continuer. S’il s’arrête de nouveau, téléchargez vos données : le fichier est une sauvegarde que Kairos sait importer.",
    reload: "Recharger",
    download: "Télécharger mes données",
    typed: "Ce que vous écriviez",
  },
};

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function asJson(stored) {
  try {
    JSON.parse(stored);
    return stored;
  } catch {
    return JSON.stringify(String(stored));
  }
}

/** The same file as a backup. Of the settings it takes only the prompt templates. */
async function backup() {
  const opening = indexedDB.open("kairos", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  const store = (await done(opening)).transaction("records").objectStore("records");
  const under = (...path) => IDBKeyRange.bound(path, [...path, []]);
  const parts = [];
  for (const key of await done(store.getAllKeys(under("", "summary")))) {
    const [summary, records] = [await done(store.get(key)), await done(store.getAll(under(key[2])))];
    parts.push(
      `${parts.length ? "," : ""}{"summary":${asJson(summary)},"records":[\n${records.map(asJson).join(",\n")}\n]}`,
    );
  }
  for (const shelf of ["workflows", "briefs"]) {
    const texts = (await done(store.getAll(under("", shelf)))).map((bytes) => new TextDecoder().decode(bytes));
    parts.push(`\n],"${shelf}":[\n${texts.map(asJson).join(",\n")}`);
  }
  const { templates } = JSON.parse(localStorage.getItem("kairos.shared") ?? "{}");
  if (templates) parts.push(`\n],"others":[${JSON.stringify({ format: "kairos-templates", version: 1, templates })}`);
  return new Blob(['{"format":"kairos-backup","version":1,"boards":[\n', ...parts, "\n]}\n"]);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElementNS("http://www.w3.org/1999/xhtml", tag), properties);
  made.append(...children);
  return made;
}

export function show(error) {
  const lang = document.querySelector(".workspace") ? document.documentElement.lang : navigator.language;
  const words = lang.startsWith("fr") ? WORDS.fr : WORDS.en;
  const typed = [...document.querySelectorAll("textarea")]
    .map((field) => field.value)
    .join("\n\n")
    .trim();
  const detail = element("pre", { className: "verbatim" }, String(error));
  const download = () =>
    backup().then(
      (file) => element("a", { href: URL.createObjectURL(file), download: "kairos-backup.json" }).click(),
      (failure) => detail.append(`\n${failure}`),
    );
  const choices = [
    element("button", { className: "primary", onclick: () => location.reload() }, words.reload),
    element("button", { className: "outlined", onclick: download }, words.download),
  ];
  document.body.replaceChildren(
    element(
      "main",
      { className: "rescue form" },
      element("h1", {}, words.title),
      element("p", { role: "alert" }, words.text),
      element("div", { className: "wrapping" }, ...choices),
      ...(typed ? [element("h2", {}, words.typed), element("pre", { className: "verbatim" }, typed)] : []),
      detail,
    ),
  );
}
