/* What the runner offers to the glue that calls a learner's function.
 * It includes nothing and avoids `int`, which a program may have redefined. */
#ifdef __cplusplus
extern "C" {
#endif

/* The glue. */
void banrye_call(void);

/* The next number of the request. */
long banrye_next(void);
void *banrye_allocate(long count, long size);
/* These add to the reply. */
void banrye_say(const char *text);
void banrye_say_number(double number);

#ifdef __cplusplus
}
#endif
