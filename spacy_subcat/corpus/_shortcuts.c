/* Shortcuts for reading CoNLL-U. `pieces.py` and `conllu.py` give the same results without them. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>

/* A corpus repeats its words and its tags, so the objects made for them are kept. A hash gives each
   one place, which it takes from whatever was there. The tables fit in the processor's cache. */

#define WORD_BITS 13
#define TAG_BITS 12
#define MAX_TAG_BYTES 400
#define MIX 0x9E3779B97F4A7C15u

static struct Word { uint64_t key[2]; Py_ssize_t size; PyObject *word; } words[1 << WORD_BITS];
static struct Tags { PyObject *key, *tags; } tags[1 << TAG_BITS];

static uint64_t hash_of(const char *at, const char *end) {
    uint64_t hash = 0, part;
    for (; end - at >= 8; at += 8) {
        memcpy(&part, at, 8);
        hash = (hash >> 32 ^ hash ^ part) * MIX;
    }
    for (part = 0; at < end; at++) part = part << 8 | (unsigned char)*at;
    return (hash >> 32 ^ hash ^ part) * MIX;
}

/* `limit` is where the sentence ends. */
static PyObject *word_of(const char *start, const char *end, const char *limit) {
    static const uint64_t masks[4] = {-1, -1, 0, 0};
    uint64_t key[2], mask[2];
    Py_ssize_t size = end - start;
    if (size >= 16 || limit - start < 16) return PyUnicode_DecodeUTF8(start, size, NULL);
    memcpy(key, start, 16);
    memcpy(mask, (const char *)masks + 16 - size, 16);
    key[0] &= mask[0], key[1] &= mask[1];
    struct Word *known = &words[(key[0] * MIX + key[1]) * MIX >> (64 - WORD_BITS)];
    if (!known->word || known->size != size || known->key[0] != key[0] || known->key[1] != key[1]) {
        PyObject *word = PyUnicode_DecodeUTF8(start, size, NULL);
        if (!word) return NULL;
        Py_XDECREF(known->word);
        *known = (struct Word){{key[0], key[1]}, size, word};
    }
    return Py_NewRef(known->word);
}

/* What `read_tags` makes of the cells UPOS to FEATS. */
static PyObject *tags_of(const char *start, const char *end, PyObject *read_tags) {
    Py_ssize_t size = end - start;
    struct Tags *known = &tags[hash_of(start, end) >> (64 - TAG_BITS)];
    if (known->key && PyBytes_GET_SIZE(known->key) == size && !memcmp(PyBytes_AS_STRING(known->key), start, size))
        return Py_NewRef(known->tags);
    PyObject *key = PyBytes_FromStringAndSize(start, size);
    PyObject *found = key ? PyObject_CallOneArg(read_tags, key) : NULL;
    if (found && !(PyTuple_Check(found) && PyTuple_GET_SIZE(found) == 3)) {
        PyErr_SetString(PyExc_TypeError, "expected three tags");
        Py_CLEAR(found);
    }
    if (found && size <= MAX_TAG_BYTES) {
        struct Tags old = *known;
        *known = (struct Tags){Py_NewRef(key), Py_NewRef(found)};
        Py_XDECREF(old.key);
        Py_XDECREF(old.tags);
    }
    Py_XDECREF(key);
    return found;
}

/* One sentence */

#define MAX_WORDS 500
#define NO_HEAD -1
#define NO_NUMBER -2

enum { ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC, COLUMNS };
enum { FORMS, LEMMAS, ALL_UPOS, ALL_XPOS, ALL_FEATS, STARTS, HEADS, LABELS, CHILDREN, TEXT, RESULTS };

typedef struct { const char *cell[COLUMNS + 1]; int head; } Line;
#define CELL(line, column) (line)->cell[column], (line)->cell[(column) + 1] - 1

static bool is_blank(const char *start, const char *end) { return end - start == 1 && *start == '_'; }

static int number_in(const char *start, const char *end) {
    if (is_blank(start, end)) return NO_HEAD;
    if (end - start > 3 || (*start == '0' && end - start > 1)) return NO_NUMBER;
    int number = 0;
    for (; start < end; start++) {
        if (*start < '0' || *start > '9') return NO_NUMBER;
        number = 10 * number + *start - '0';
    }
    return number;
}

static bool has_space_after(const char *start, const char *end) {
    static const char item[] = "SpaceAfter=No";
    for (; end - start >= (Py_ssize_t)sizeof item - 1; start++)
        if (!memcmp(start, item, sizeof item - 1)) return false;
    return true;
}

/* The number of words; 0 unless the lines are words 1 to n, each with ten cells that aren't empty. */
static int cut_lines(const char *at, const char *end, Line *lines) {
    int size = 0;
    while (at < end) {
        if (size == MAX_WORDS) return 0;
        Line *line = &lines[++size];
        const char *line_end = memchr(at, '\n', end - at);
        if (!line_end) line_end = end;
        line->cell[ID] = at;
        int tabs = 0;
        for (; at < line_end && tabs < COLUMNS; at++) {
            line->cell[tabs + 1] = at + 1;
            tabs += *at == '\t';
        }
        if (tabs != COLUMNS - 1) return 0;
        at = line->cell[COLUMNS] = line_end + 1;
        for (int column = 0; column < COLUMNS; column++)
            if (line->cell[column + 1] - line->cell[column] == 1) return 0;
        if (number_in(CELL(line, ID)) != size) return 0;
        line->head = number_in(CELL(line, HEAD));
    }
    return size;
}

static bool is_unparsed(const Line *lines, int size) {
    for (int word = 1; word <= size; word++)
        if (lines[word].head != NO_HEAD) return false;
    return true;
}

static bool is_tree(const Line *lines, int size) {
    int reached_from[MAX_WORDS + 1];
    for (int word = 1; word <= size; word++) {
        if (lines[word].head < 0 || lines[word].head > size || is_blank(CELL(&lines[word], DEPREL))) return false;
        reached_from[word] = 0;
    }
    for (int word = 1; word <= size; word++) {
        int above = word;
        for (; above && !reached_from[above]; above = lines[above].head) reached_from[above] = word;
        if (above && reached_from[above] == word) return false;
    }
    return true;
}

static bool put(PyObject *list, int at, PyObject *value) {
    PyList_SET_ITEM(list, at, value);
    return value;
}

static bool fill_words(PyObject **results, const Line *lines, int size, PyObject *read_tags, char *text) {
    const char *limit = lines[size].cell[COLUMNS] - 1;
    char *text_end = text;
    Py_ssize_t characters = 0;
    for (int word = 1; word <= size; word++) {
        const Line *line = &lines[word];
        const char *form = line->cell[FORM], *lemma = line->cell[LEMMA], *lemma_end = line->cell[UPOS] - 1;
        if (!put(results[FORMS], word, word_of(CELL(line, FORM), limit))) return false;
        if (is_blank(lemma, lemma_end)) lemma_end = lemma;
        if (!put(results[LEMMAS], word, word_of(lemma, lemma_end, limit))) return false;
        if (!put(results[STARTS], word, PyLong_FromSsize_t(characters))) return false;
        PyObject *its_tags = tags_of(line->cell[UPOS], line->cell[HEAD] - 1, read_tags);
        if (!its_tags) return false;
        for (int at = 0; at < 3; at++) put(results[ALL_UPOS + at], word, Py_NewRef(PyTuple_GET_ITEM(its_tags, at)));
        Py_DECREF(its_tags);
        bool has_space = has_space_after(CELL(line, MISC));
        memcpy(text_end, form, lemma - form);
        text_end += lemma - form - 1;
        *text_end = ' ';
        text_end += has_space;
        characters += PyUnicode_GET_LENGTH(PyList_GET_ITEM(results[FORMS], word)) + has_space;
    }
    return (results[TEXT] = PyUnicode_DecodeUTF8(text, text_end - text, NULL));
}

static bool fill_parse(PyObject **results, const Line *lines, int size) {
    const char *limit = lines[size].cell[COLUMNS] - 1;
    int counts[MAX_WORDS + 1];
    memset(counts, 0, (size + 1) * sizeof *counts);
    for (int word = 1; word <= size; word++) counts[lines[word].head]++;
    PyObject *none = NULL;
    for (int word = 0; word <= size; word++) {
        PyObject *children = none && !counts[word] ? Py_NewRef(none) : PyList_New(counts[word]);
        if (!put(results[CHILDREN], word, children)) return false;
        if (!counts[word]) none = children;
    }
    for (int word = size; word; word--) {
        int head = lines[word].head;
        if (!put(PyList_GET_ITEM(results[CHILDREN], head), --counts[head], PyLong_FromLong(word))) return false;
        if (!put(results[HEADS], word, PyLong_FromLong(head))) return false;
        if (!put(results[LABELS], word, word_of(CELL(&lines[word], DEPREL), limit))) return false;
    }
    return true;
}

/* (data, start, end, read_tags, root) -> the columns of a `Tree` and its text; None for anything but a
   plain and faultless sentence. `root` has the first item of each column but `children`. */
static PyObject *plain_sentence(PyObject *module, PyObject *args) {
    PyObject *data, *read_tags, *root, *results[RESULTS] = {NULL}, *all = NULL;
    Py_ssize_t start, end;
    if (!PyArg_ParseTuple(args, "SnnOO!", &data, &start, &end, &read_tags, &PyTuple_Type, &root)) return NULL;
    if (start < 0 || end > PyBytes_GET_SIZE(data) || PyTuple_GET_SIZE(root) != CHILDREN)
        return PyErr_Format(PyExc_ValueError, "no such sentence or root");
    Line lines[MAX_WORDS + 1];
    int size = start < end ? cut_lines(PyBytes_AS_STRING(data) + start, PyBytes_AS_STRING(data) + end, lines) : 0;
    bool is_parsed = !is_unparsed(lines, size);
    if (!size || (is_parsed && !is_tree(lines, size))) Py_RETURN_NONE;

    char *text = PyMem_Malloc(end - start);
    if (!text) return PyErr_NoMemory();
    for (int column = 0; column < TEXT; column++) {
        bool is_filled = is_parsed || column < HEADS;
        if (!(results[column] = PyList_New(is_filled ? size + 1 : 0))) goto done;
        if (is_filled && column < CHILDREN) put(results[column], 0, Py_NewRef(PyTuple_GET_ITEM(root, column)));
    }
    if (!fill_words(results, lines, size, read_tags, text) || (is_parsed && !fill_parse(results, lines, size))) goto done;
    if ((all = PyTuple_New(RESULTS)))
        for (int at = 0; at < RESULTS; at++) PyTuple_SET_ITEM(all, at, Py_NewRef(results[at]));
done:
    for (int at = 0; at < RESULTS; at++) Py_XDECREF(results[at]);
    PyMem_Free(text);
    return all;
}

/* As `pieces.find_blocks`. */
static PyObject *find_blocks(PyObject *module, PyObject *args) {
    const char *data;
    Py_ssize_t size, line = 0, first_line = 0, start = -1;
    PyObject *blocks;
    if (!PyArg_ParseTuple(args, "y#", &data, &size) || !(blocks = PyList_New(0))) return NULL;
    for (Py_ssize_t at = 0, end; at <= size || start >= 0; at = end + 1, line += end < size) {
        const char *line_break = at < size ? memchr(data + at, '\n', size - at) : NULL;
        end = line_break ? line_break - data : size;
        Py_ssize_t filled = at;
        while (filled < end && (data[filled] == ' ' || data[filled] == '\t')) filled++;
        if (filled < end && start < 0) {
            start = at, first_line = line;
        } else if (filled >= end && start >= 0) {
            PyObject *block = Py_BuildValue("nnn", first_line, start, at - 1);
            if (!block || PyList_Append(blocks, block) < 0) Py_CLEAR(blocks);
            Py_XDECREF(block);
            if (!blocks) return NULL;
            start = -1;
        }
    }
    return Py_BuildValue("Nn", blocks, line);
}

static PyMethodDef functions[] = {
    {"plain_sentence", plain_sentence, METH_VARARGS, NULL},
    {"find_blocks", find_blocks, METH_VARARGS, NULL},
    {NULL},
};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_shortcuts", NULL, -1, functions};

PyMODINIT_FUNC PyInit__shortcuts(void) { return PyModule_Create(&module); }
