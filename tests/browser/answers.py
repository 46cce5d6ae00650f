"""The engine gives one answer to one question, so shared tabs ask their worker each only once."""

import hashlib

from holeinone.study.part_files import write_whole

# Only `pick` draws at random, and in the background it is for a next deal that nobody waits for.
_RECALLING = """{
  const post = Worker.prototype.postMessage;
  const open = new Set();
  Worker.prototype.postMessage = async function (task) {
    const { id, job, question, isBackground } = task;
    if (job === "pick" && isBackground) return;
    if (!job) open.delete(id);
    if (!job || job === "pick") return post.call(this, task);
    const key = JSON.stringify([job, question]);
    open.add(id);
    const known = await recallAnswer(key);
    if (!open.has(id)) return;
    if (known) return this.onmessage({ data: { id, ...JSON.parse(known) } });
    this.addEventListener("message", ({ data: { id: answered, ...reply } }) => {
      if (answered === id && "answer" in reply) keepAnswer(key, JSON.stringify(reply));
    });
    post.call(this, task);
  };
}"""


class Answers:
    """In a folder, so that all processes of a run share them."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(exist_ok=True)

    def serve(self, context):
        context.expose_function("recallAnswer", self._recall)
        context.expose_function("keepAnswer", self._keep)
        context.add_init_script(_RECALLING)

    def _file(self, key):
        return self.folder / hashlib.sha256(key.encode()).hexdigest()

    def _recall(self, key):
        file = self._file(key)
        return file.read_text(encoding="utf-8") if file.exists() else None

    def _keep(self, key, reply):
        write_whole(self._file(key), reply.encode())
